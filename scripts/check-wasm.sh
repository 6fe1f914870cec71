#!/usr/bin/env bash
# Checks that every crate but the root compiles for a browser, and installs the target if it is missing.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
if [ ! -d "$(rustc --print target-libdir --target $target)" ] && ! rustup target add $target; then
  # Without rustup, conda-forge has the target, but only for a toolchain of its own.
  toolchain=$PWD/target/wasm-toolchain
  [ -x "$toolchain/bin/cargo" ] ||
    micromamba create -qy -p "$toolchain" -c conda-forge rust=1.96.0 rust-std-$target=1.96.0
  export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/wasm-check
fi
cargo check --locked --workspace --exclude massicot --target $target "$@"
