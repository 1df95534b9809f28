#!/usr/bin/env bash
# Measures how long the games take, and how much memory, to refuse files past a limit. Needs GNU time.
# BIN names a folder of binaries to use in place of the dev build.
set -eu
cd "$(dirname "$0")/.."
if [ -z "${BIN:-}" ]; then
    cargo build --quiet -p maze -p tower_attack -p card_rts
    BIN=$(realpath "${CARGO_TARGET_DIR:-target}/debug")
fi
samples=$PWD/tests/samples/readers/stored
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# So many bytes of one line, over and over.
repeat() { yes "$2" | head -c "$1"; }
level() { echo '(goal: Gate(1), money: 1, map: ['; repeat "$1" '"#",'; echo '])'; }
repeat 17M w >17-MiB.txt
repeat 65M w >65-MiB.sav
level 15000000 >15-MB-of-rows.ron
level 1000000 >1-MB-of-rows.ron
repeat 1000000 '#' >1-MB-of-rows.txt
{ echo '(map:'; repeat 1000000 '['; } >deep.ron
# A real file whose map is widened to 3000 by 3000 tiles, as saved on Windows.
widen() {
    sed -n '/tiles: (size/q;p' "$samples/$1"
    echo 'tiles: (size: (3000, 3000), tiles: ['
    repeat 54000000 Wall, | tr '\n' ' '
    echo ']),'
    sed '1,/tiles: (size/d' "$samples/$1"
}
widen siege.sav | sed 's/$/\r/' >54-MB-of-tiles.sav
mkdir -p many/card_rts
{ echo '{'; seq -f '"%.0f":(),' 80000; echo '}'; } >many/card_rts/cards.ron

while read -r game command file; do
    ! /usr/bin/time -o used -f '%U %S %M' "$BIN/$game" --data-dir data "$command" "$file" >/dev/null 2>&1 || exit 1
    tail -n 1 used | awk -v what="$game $command $file" '{ printf "%-42s %.2f s of CPU, %3.0f MB\n", what, $1 + $2, $3 / 1000 }'
done <<CASES
maze check 17-MiB.txt
maze check 15-MB-of-rows.ron
maze check 1-MB-of-rows.ron
maze check 1-MB-of-rows.txt
maze check deep.ron
maze replay 65-MiB.sav
tower_attack check 65-MiB.sav
tower_attack check 54-MB-of-tiles.sav
tower_attack check 15-MB-of-rows.ron
tower_attack check 1-MB-of-rows.ron
tower_attack check 1-MB-of-rows.txt
card_rts check many
CASES
