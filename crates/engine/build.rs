//! Cargo doesn't know that a file added to an embedded folder is a change.

#[allow(clippy::disallowed_macros, reason = "a build script speaks to cargo by printing")]
fn main() {
    println!("cargo::rerun-if-changed=src/diag/messages");
}
