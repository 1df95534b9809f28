# Sourced to make Cargo build for Windows on Linux. It needs Debian's gcc-mingw-w64-x86-64.
#
# With rustup, run `rustup target add x86_64-pc-windows-gnu` first. Without it, set RUST_SRC to the
# folder that holds the standard library's source (its `library` folder) of the same Rust version.
export CARGO_BUILD_TARGET=x86_64-pc-windows-gnu
# A folder of its own: the settings below would make Cargo compile the everyday build again.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/windows"

if [ ! -d "$(rustc --print target-libdir --target $CARGO_BUILD_TARGET)" ]; then
    # Cargo then builds the standard library too, from a copy of the toolchain that has its source.
    sysroot="$CARGO_TARGET_DIR/sysroot"
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind,test
    if [ ! -e "$sysroot/complete" ]; then
        : "${RUST_SRC:?add the target $CARGO_BUILD_TARGET with rustup, or set RUST_SRC}"
        mkdir -p "$sysroot/lib/rustlib/"{src/rust,$CARGO_BUILD_TARGET/lib}
        cp -R "$(rustc --print sysroot)"/{bin,lib} "$sysroot"
        cp -R "$RUST_SRC/library" "$sysroot/lib/rustlib/src/rust"
        for object in rsbegin rsend; do
            rustc --target $CARGO_BUILD_TARGET --emit=obj "$RUST_SRC/library/rtstartup/$object.rs" \
                -o "$sysroot/lib/rustlib/$CARGO_BUILD_TARGET/lib/$object.o"
        done
        touch "$sysroot/complete"
    fi
    export PATH="$sysroot/bin:$PATH"
fi
