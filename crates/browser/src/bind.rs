//! `bind MODULE FOLDER` writes the JavaScript through which a Worker calls the engine.
//!
//! wasm-bindgen's own command does the same, but must be installed apart, in the very version that Cargo.lock has.

#[allow(clippy::disallowed_methods, reason = "a build tool, which is not part of the product")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &Vec::from_iter(std::env::args())[..] else { return Err("bind MODULE FOLDER".into()) };
    Ok(wasm_bindgen_cli_support::Bindgen::new().input_path(module).out_name("bindings").web(true)?.generate(folder)?)
}
