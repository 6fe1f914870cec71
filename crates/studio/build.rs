//! Cargo doesn't know that the crate embeds this folder, nor that a file added to it is a change.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
