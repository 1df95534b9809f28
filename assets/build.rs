//! Makes Cargo notice files that are added to the embedded folders.

fn main() {
    println!("cargo::rerun-if-changed=example_mods");
    println!("cargo::rerun-if-changed=card_rts");
    println!("cargo::rerun-if-changed=common");
    println!("cargo::rerun-if-changed=maze");
    println!("cargo::rerun-if-changed=tower_attack");
}
