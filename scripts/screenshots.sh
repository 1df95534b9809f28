#!/usr/bin/env bash
# Remakes docs/images from a real window. Needs Xvfb, xdotool and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build -p maze -p tower_attack -p card_rts
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT
export GRIDKIT_DISCOVERY=off GRIDKIT_TRANSCRIPT="$work/screen"

Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp >"$work/display" 2>/dev/null &
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=":$(cat "$work/display")"
export DISPLAY

see() {
    for _ in $(seq 600); do grep -qsF "$1" "$work/screen" && return; sleep 0.1; done
    echo "\"$1\" never showed" >&2
    exit 1
}
press() { for key in "$@"; do xdotool key "$key" sleep 0.5; done; }
shoot() { import -window root -strip "docs/images/$1.png"; }

open() {
    rm -f "$work/screen"
    "${CARGO_TARGET_DIR:-target}/debug/$1" --data-dir "$work" "${@:3}" &
    see ""
    xdotool search --sync --name "^$2\$" windowmove 0 0 windowfocus --sync mousemove 1279 719 sleep 1
}

open maze Maze --seed 4
press m
see "Free seat"
press b e e Down
sleep 1
shoot lobby
press Return
see "The race is on."
press Up Right Up Up Up Up
sleep 9
shoot race
kill $!

open tower_attack "Tower Attack" --play citadel
press 2 f f h g j j k a a d n l 3 f h g n n a l l 2
press space
sleep 6
shoot siege
kill $!

open card_rts "Card RTS" --seed 2
press m s s y Down Down Return
see "Locked"
press q w e r t y 1 q w e 1
for _ in $(seq 5); do press q w e r t y a s d; sleep 6; done
press 4 e r 5 w 1
sleep 2
shoot duel
