#!/usr/bin/env bash
# Measures each game's frame on its largest level against a baseline window, and its still title
# screen against play. In the dev profile, at 1280x720. Needs Linux, Xvfb and xdotool.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --quiet -p maze -p tower_attack -p card_rts -p gridkit_window_examples --bins --example baseline
. scripts/desktop.sh

# Prints the seconds, frames and hundredths of a second of CPU that a process has had.
sample() { echo "$(date +%s.%N) $(wc -c <"$work/$1") $(awk '{ print $14 + $15 }' "/proc/$2/stat")"; }
# Prints by how much those grow in some seconds.
measure() { { sample "$1" "$2"; sleep "$3"; sample "$1" "$2"; } | xargs | awk '{ print $4 - $1, $5 - $2, $6 - $3 }'; }
# Lets a stopped window run for a second, in front.
turn() {
    kill -CONT "$2"
    xdotool search --name "^$3\$" windowraise windowfocus sleep 0.2
    measure "$1" "$2" 1
    kill -STOP "$2"
}
still() {
    open "$@"
    title=$2
    sleep 3
    menu=$(measure frames "$window" 10 | awk '{ print $3 / $1 }')
}
# A shared machine's speed drifts by the second, so the game and the baseline take turns.
playing() {
    # A folder in its place keeps the transcript from being written in every frame.
    until mkdir "$work/screen.draft" 2>/dev/null; do :; done
    kill -STOP "$window"
    for _ in $(seq 10); do
        echo "$(turn baseline "$baseline" Baseline) $(turn frames "$window" "$title")"
    done | awk -v game="$1" -v menu="$menu" '{ for (i = 1; i <= NF; i++) sum[i] += $i } END {
        base = sum[1] * 1000 / sum[2]; frame = sum[4] * 1000 / sum[5]
        printf "%-13s %.1f ms a frame, %.2f times the baseline of %.1f ms; the title takes %.1f%% of the CPU of play\n",
            game, frame, frame / base, base, menu * 100 * sum[4] / sum[6] }'
    kill -CONT "$window"
    close
    rmdir "$work/screen.draft"
}

GRIDKIT_FRAMES="$work/baseline" open examples/baseline Baseline
baseline=$window
kill -STOP "$baseline"
# A stopped process does not answer the usual signal.
trap 'kill -CONT $(jobs -p) 2>/dev/null; kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT
export GRIDKIT_FRAMES="$work/frames"

still maze Maze --seed 4
press m
see "Free seat"
press b b b Up Return
see "0:01"
see "The Citadel"
playing maze

still tower_attack "Tower Attack"
close
open tower_attack "Tower Attack" --play citadel
press 2 f f h g j j k a a d n l 3 f h g n n a l l 2 space
see "Faster"
sleep 2
playing tower_attack

still card_rts "Card RTS" --seed 2
press m s s y Down Down Return
see "Locked"
press q w e r t y 1 q w e 1 q w e r t y a s d
playing card_rts
