//! Cargo doesn't know which folders the binary embeds, nor that a file added to one is a change.

fn main() {
    for folder in ["data", "templates", "fonts"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
