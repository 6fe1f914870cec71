//! Cargo doesn't know that a file added to an embedded folder is a change.

fn main() {
    println!("cargo::rerun-if-changed=src/diag/messages");
}
