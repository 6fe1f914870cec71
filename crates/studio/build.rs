//! Cargo doesn't know that the crate embeds this folder, nor that a file added to it is a change.

#[allow(clippy::disallowed_macros, reason = "a build script speaks to cargo by printing")]
fn main() {
    println!("cargo::rerun-if-changed=assets");
}
