#!/usr/bin/env bash
# Remakes docs/images from a real window. Needs Xvfb, xdotool and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build -p maze -p tower_attack -p card_rts
. scripts/desktop.sh
shoot() { import -window root -strip "docs/images/$1.png"; }

open maze Maze --seed 4
press m
see "Free seat"
press b e e Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down
sleep 1
shoot lobby
press Return
see "0:01"
press Right Right Right Right
sleep 5
shoot race
close

open tower_attack "Tower Attack" --play citadel
press 2 f f h g j j k a a d n l 3 f h g n n a l l 2
press space
sleep 6
shoot siege
close

open tower_attack "Tower Attack" --seed 1
press v Return
see "Normal bot"
press Down Down Return
see "Your keep"
press a Up Return Left Left Return s Down Down Return Escape w a a a d 2 z z space
sleep 5
shoot versus
close

open card_rts "Card RTS" --seed 2
press m s s y Down Down Return
see "Locked"
press q w e r t y 1 q w e 1
for _ in $(seq 5); do press q w e r t y a s d; sleep 6; done
press 4 e r 5 w 1
sleep 2
shoot duel
