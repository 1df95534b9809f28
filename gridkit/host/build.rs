//! Has the crate built again when a translation changes.

fn main() {
    println!("cargo::rerun-if-changed=lang");
}
