# Sourced by the scripts that drive a real window, on an X server of its own.
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT
export LANGUAGE=en GRIDKIT_DISCOVERY=off GRIDKIT_TRANSCRIPT="$work/screen"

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

open() {
    rm -f "$work/screen"
    "${CARGO_TARGET_DIR:-target}/debug/$1" --data-dir "$work" "${@:3}" &
    window=$!
    see ""
    xdotool search --sync --name "^$2\$" windowmove 0 0 windowfocus --sync mousemove 1279 719 sleep 1
}
close() { kill "$window"; wait "$window" || true; }
