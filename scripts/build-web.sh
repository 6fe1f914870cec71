#!/usr/bin/env bash
# Writes the browser edition, as static files, to target/web/, and installs what that needs. See docs/browser.md.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/need.sh

out=${CARGO_TARGET_DIR:-$PWD/target}
target=wasm32-unknown-unknown
need node nodejs

if [ ! -d "$(rustc --print target-libdir --target $target)" ] && ! rustup target add $target; then
  # Without rustup, conda-forge has the target, but only for a toolchain of its own.
  toolchain=$out/wasm-toolchain
  [ -x "$toolchain/bin/cargo" ] ||
    micromamba create -qy -p "$toolchain" -c conda-forge rust=1.96.0 rust-std-$target=1.96.0
  export PATH=$toolchain/bin:$PATH
fi

cargo build --locked --package massicot-browser --profile browser --target $target
cargo run --locked --package massicot-browser --profile browser --features bind -- "$out/$target/browser/massicot_browser.wasm" "$out/web-bindings"
node crates/browser/assemble.mjs "$out/web-bindings" "$out/web"
