#!/usr/bin/env bash
# Fuzzes each reader, or those named, for ten minutes (or SECONDS_EACH). Needs a C++ compiler.
# An input that panics, takes over ten seconds or needs over 1 GB is left in target/fuzz/found.
set -euo pipefail
cd "$(dirname "$0")/.."
work="${CARGO_TARGET_DIR:-$PWD/target}/fuzz"
host=$(rustc --print host-tuple)

# The workspace's versions of every dependency. These flags are cargo-fuzz's, and work on stable Rust.
# Tracing comparisons is left out: on text it takes two thirds of the time.
cp Cargo.lock tests/fuzz/
RUSTFLAGS="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table" \
    cargo build --quiet --release --manifest-path tests/fuzz/Cargo.toml --target "$host" --target-dir "$work"

[ $# -gt 0 ] || set -- $(ls tests/samples/readers) $(ls tests/fuzz/samples)
status=0
for reader in "$@"; do
    samples=tests/samples/readers/$reader
    [ -d "$samples" ] || samples=tests/fuzz/samples/$reader
    mkdir -p "$work/corpus/$reader" "$work/found"
    READER=$reader "$work/$host/release/fuzz" -max_total_time="${SECONDS_EACH:-600}" -timeout=10 -rss_limit_mb=1000 \
        -artifact_prefix="$work/found/$reader-" "$work/corpus/$reader" "$samples" \
        >"$work/$reader.log" 2>&1 || status=1
    echo "$reader: $(tail -n 1 "$work/$reader.log")"
done
exit $status
