#!/usr/bin/env bash
# Makes dist/gridkit-VERSION-PLATFORM.tar.gz, or .zip for Windows: the three games, the assets and the docs.
# CARGO_BUILD_TARGET chooses another platform. PROFILE=dev reuses the everyday build, for a trial.
set -euo pipefail
cd "$(dirname "$0")/.."
profile=${PROFILE:-release}
platform=${CARGO_BUILD_TARGET:-$(rustc --print host-tuple)}
built="${CARGO_TARGET_DIR:-target}/${CARGO_BUILD_TARGET:-}/${profile/#dev/debug}"
name="gridkit-$(cargo pkgid -p gridkit | sed 's/.*[#@]//')-$platform"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cargo build --locked --profile "$profile" -p maze -p tower_attack -p card_rts
mkdir -p "$work/$name/assets" dist
# The games have these built in. This copy is for modders to read.
cp -R assets/{common,maze,tower_attack,card_rts,example_mods} "$work/$name/assets"
cp -R README.md CHANGELOG.md LICENSE-* docs "$work/$name"

if [[ $platform != *windows* ]]; then
    cp "$built"/{maze,tower_attack,card_rts} "$work/$name"
    tar -czf "dist/$name.tar.gz" -C "$work" "$name"
    echo "dist/$name.tar.gz"
    exit
fi

# gridkit/launcher says why each game is two files. It is always built with link-time optimisation,
# which drops winsafe's unused calls to functions that Debian's MinGW lacks.
cargo build --locked --release -p gridkit_launcher
for game in maze tower_attack card_rts; do
    cp "$built/$game.exe" "$work/$name/$game.com"
    cp "$built/../release/gridkit_launcher.exe" "$work/$name/$game.exe"
done
# Git's bash has no zip, and its tar cannot write one. The tar of Windows can.
if [ -n "${SYSTEMROOT:-}" ]; then zip=("$SYSTEMROOT/System32/tar.exe" -acf); else zip=(zip -qr); fi
(cd "$work" && "${zip[@]}" "$name.zip" "$name")
mv "$work/$name.zip" dist
echo "dist/$name.zip"
