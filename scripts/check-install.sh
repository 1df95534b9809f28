#!/usr/bin/env bash
# Checks that each game runs with the source gone: after `cargo install --git`, and when built from
# the output of `cargo package` alone. It takes the last commit. Needs Xvfb and xdotool.
set -euo pipefail
cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
games=(maze tower_attack card_rts)
checkout=$PWD
. scripts/desktop.sh

# Cargo goes by file times, and would take another copy's build of our crates for this one's.
forget_our_crates() { (cd "$checkout" && cargo clean --quiet --workspace); }

try_games() {
    mkdir -p "$work/elsewhere"
    for game in "${games[@]}"; do
        (
            cd "$work/elsewhere"
            rm -rf mod data "$work/screen"
            "$1/$game" new-mod mod >/dev/null
            "$1/$game" --data-dir data check --mod mod >/dev/null
            "$1/$game" --data-dir data &
            trap 'kill $!' EXIT
            see Settings
            if [ "$game" = card_rts ]; then
                "$1/$game" --data-dir data serve --bind 127.0.0.1:0 >log &
                trap 'kill $(jobs -p)' EXIT
                until grep -qs listening log; do sleep 0.1; done
                curl --fail --silent --noproxy '*' "http://$(cut -d' ' -f3 log)/battle" | grep -q '<html'
            fi
        )
        echo "$game runs $2"
    done
}

source="$work/gridkit-check-$$"
git clone --quiet . "$source"
forget_our_crates
for game in "${games[@]}"; do
    (cd "$work" && cargo install --quiet --locked --debug --root installed --git "file://$source" "$game")
done

(cd "$source" && cargo package --quiet --locked --workspace --no-verify --exclude gridkit_tests \
    --exclude gridkit_examples --exclude gridkit_window_examples --target-dir "$work/packaged")
mkdir -p "$work/unpacked/crates"
cp "$source/Cargo.lock" "$work/unpacked"
{
    printf '[workspace]\nresolver = "3"\nmembers = ["crates/*"]\n\n[patch.crates-io]\n'
    for crate in "$work"/packaged/package/*.crate; do
        tar -xzf "$crate" -C "$work/unpacked/crates"
        folder=$(basename "$crate" .crate)
        echo "${folder%-*} = { path = \"crates/$folder\" }"
    done
    sed -n '/^\[profile\.dev\]/,$p' "$source/Cargo.toml"
} >"$work/unpacked/Cargo.toml"

# Cargo keeps a copy of what it installs from git.
rm -rf "$source" "${CARGO_HOME:-$HOME/.cargo}"/git/{db,checkouts}/"gridkit-check-$$"-*
try_games "$work/installed/bin" "after cargo install"

forget_our_crates
(cd "$work/unpacked" && cargo build --quiet "${games[@]/#/--package=}")
mkdir "$work/built"
for game in "${games[@]}"; do cp "$CARGO_TARGET_DIR/debug/$game" "$work/built"; done
rm -rf "$work/unpacked"
forget_our_crates
try_games "$work/built" "from its package"
