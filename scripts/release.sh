#!/usr/bin/env bash
# Makes dist/gridkit-VERSION-PLATFORM.tar.gz: the three games with sound, the assets and the docs.
# On Linux, sound needs ALSA's headers. PROFILE=dev reuses the everyday build, for a trial.
set -euo pipefail
cd "$(dirname "$0")/.."
profile=${PROFILE:-release}
name="gridkit-$(cargo pkgid -p gridkit | sed 's/.*[#@]//')-$(rustc --print host-tuple)"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cargo build --locked --profile "$profile" --features sound -p maze -p tower_attack -p card_rts
mkdir -p "$work/$name/assets" dist
for game in maze tower_attack card_rts; do
    built="${CARGO_TARGET_DIR:-target}/${profile/#dev/debug}/$game"
    if [ -f "$built.exe" ]; then cp "$built.exe" "$work/$name"; else cp "$built" "$work/$name"; fi
done
# The games have these built in. This copy is for modders to read.
cp -R assets/{common,maze,tower_attack,card_rts,example_mods} "$work/$name/assets"
cp -R README.md CHANGELOG.md LICENSE-* docs "$work/$name"
tar -czf "dist/$name.tar.gz" -C "$work" "$name"
echo "dist/$name.tar.gz"
