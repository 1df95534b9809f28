#!/usr/bin/env bash
# Builds the Windows release on Linux, and tries it under Wine: the rules' tests, `check`, both servers,
# a console match against a Linux server, and a window.
# Needs what windows-toolchain.sh does, and wine, wine64, zip, unzip, curl, Xvfb and xdotool.
set -euo pipefail
cd "$(dirname "$0")/.."
export PROFILE=${PROFILE:-dev}
step() { printf '\n== %s\n' "$1"; }
fail() { echo "$1" >&2; exit 1; }

cargo build --quiet -p maze
linux_maze=$(realpath "${CARGO_TARGET_DIR:-target}/debug/maze")
. scripts/windows-toolchain.sh
. scripts/desktop.sh
# Wine's server ends this prefix's programs, and no others.
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" WINEPATH="Z:$work"
trap 'wineserver -k; wineserver -w; kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT
wineboot --init 2>/dev/null

# Rust's standard library takes its random numbers from a library that Wine 8 lacks.
x86_64-w64-mingw32-gcc -shared -x c -o "$work/bcryptprimitives.dll" - -ladvapi32 <<'C'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
C

step "The rules' tests"
CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine cargo test --quiet --locked --no-fail-fast --tests \
    -p gridkit -p gridkit_host -p maze_rules -p tower_attack_rules -p card_rts_rules

step "The zip"
zip=$(scripts/release.sh)
unzip -q "$zip" -d "$work/Мои hry"
cd "$work/Мои hry"/*
for program in *.exe *.com; do
    facts=$(x86_64-w64-mingw32-objdump -p "$program")
    [[ $program == *.exe ]] && kind=GUI || kind=CUI
    grep -q "^Subsystem.*Windows $kind" <<<"$facts" || fail "$program is not a $kind program"
    if grep -iE 'DLL Name: (lib|vcruntime|msvcp)' <<<"$facts"; then fail "$program needs a runtime"; fi
done

step "check, and the stored replays"
for game in maze tower_attack card_rts; do
    wine cmd /c "$game new-mod mód-$game" </dev/null >/dev/null
    wine cmd /c "$game check --json --mod mód-$game" </dev/null | grep '"ok":true' >/dev/null
    wine "$game.com" replay "$OLDPWD/tests/samples"/v*/$game/*.replay </dev/null | wc -l | xargs echo "$game: replays verified:"
done

servers=0
# Starts a server, and sets `address`.
serve() {
    local log=$work/log$((++servers))
    "$@" --bind 127.0.0.1:0 --data-dir "data$servers" </dev/null >"$log" &
    for _ in $(seq 600); do grep -qs listening "$log" && break || sleep 0.1; done
    address=$(head -1 "$log" | tr -d '\r' | cut -d' ' -f3)
}
# Lets a bot win a race, and watches it from a console.
race() {
    printf 'create cellar guards=0\nstep\nbot strong\nwait 50\nstate\n' |
        "$@" console "$address" --json --name Žofie >"$work/race"
    grep '"event":"ended"' "$work/race" || fail "$(cat "$work/race")"
}

step "A Windows console against a Linux server"
serve "$linux_maze" serve
race wine maze.com

step "A Linux console against a Windows server"
serve wine maze.com serve
race "$linux_maze"

step "The card server"
serve wine card_rts.com serve
ask() { curl --fail --silent --noproxy '*' -H "Authorization: Bearer ${token:-}" --json "$2" "http://$address/api/$1"; }
token=$(ask users '{"name": "Žofie"}' | sed 's/.*"token":"\([^"]*\)".*/\1/')
ask match '{"mode": "sandbox"}' >/dev/null
ask match/plays '{"card": "farm", "request_id": "1"}' >/dev/null
ask match/resign '{}' | grep -o '"outcome":"[a-z]*"'
curl --fail --silent --noproxy '*' "http://$address/battle" | grep '<html'

step "A window, started as a double click does"
# Wine 8's Direct3D 12 cannot compile the shaders, and Xvfb's XRandR gives no refresh rate.
wine reg add 'HKCU\Software\Wine\X11 Driver' /v UseXRandR /d N /f >/dev/null
wineserver -k && wineserver -w
WGPU_BACKEND=vulkan GRIDKIT_TRANSCRIPT="Z:$work/screen" wine start tower_attack.exe --play outpost </dev/null
see "You are the attacker!"
if xdotool search --name 'tower_attack\.(com|exe)'; then fail "a console window has opened"; fi
xdotool search --sync --name '^Tower Attack$' windowmove 0 0 windowfocus --sync sleep 1
press a a space
see "Faster"

step "Done"
