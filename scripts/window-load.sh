#!/usr/bin/env bash
# Measures each game's frame on its largest level against a baseline window, and its still title
# screen against play. In the dev profile, at 1280x720. Needs Linux, Xvfb and xdotool.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --quiet -p maze -p tower_attack -p card_rts -p gridkit_window_examples --bins --example baseline
. scripts/desktop.sh
export GRIDKIT_FRAMES="$work/frames"

# Prints the milliseconds a frame, and the percent of a core, of the last window that was opened.
measure() {
    sample() { echo "$(date +%s.%N) $(wc -c <"$work/frames") $(awk '{ print $14 + $15 }' "/proc/$window/stat")"; }
    { sample; sleep 10; sample; } | xargs | awk '{ printf "%f %f\n", ($4 - $1) * 1000 / ($5 - $2), ($6 - $3) / ($4 - $1) }'
}
# The machine's speed drifts, so each game has a baseline of its own just before it.
baseline() {
    open examples/baseline Baseline
    sleep 2
    read -r base _ < <(measure)
    close
}
still() {
    open "$@"
    sleep 3
    read -r _ menu < <(measure)
}
playing() {
    measure | awk -v game="$1" -v base="$base" -v menu="$menu" '{
        printf "%-13s %.1f ms a frame, %.2f times the baseline of %.1f ms; the title takes %.1f%% of the CPU of play\n",
            game, $1, $1 / base, base, menu * 100 / $2 }'
    close
}

baseline
still maze Maze --seed 4
press m
see "Free seat"
press b b b Down Down Down Down Down Down Down Down Return
see "Round 1: The Citadel"
see "The race is on."
playing maze

baseline
still tower_attack "Tower Attack"
close
open tower_attack "Tower Attack" --play citadel
press 2 f f h g j j k a a d n l 3 f h g n n a l l 2 space
see "Faster"
sleep 2
playing tower_attack

baseline
still card_rts "Card RTS" --seed 2
press m s s y Down Down Return
see "Locked"
press q w e r t y 1 q w e 1 q w e r t y a s d
playing card_rts
