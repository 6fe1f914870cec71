//! Typst recurses deeply, and the linker's usual stack is 1 MB.

#[allow(clippy::disallowed_macros, clippy::disallowed_methods, reason = "how a build script speaks with cargo")]
fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-cdylib=-zstack-size={}", 16 << 20);
    }
}
