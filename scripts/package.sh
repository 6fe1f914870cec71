#!/usr/bin/env bash
# Builds the program for this machine, tries it, and packs it with its manual and licences. See docs/install.md.
set -euo pipefail
cd "$(dirname "$0")/.."

system=$(rustc --print host-tuple)
mkdir -p "${CARGO_TARGET_DIR:-target}"
out=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)
program=massicot archive=massicot-$system.tar.gz tar=tar
if [[ $system == *-windows-* ]]; then
  # Git's own tar cannot write a zip.
  program=massicot.exe archive=massicot-$system.zip tar=$SYSTEMROOT/System32/tar.exe
  # A clean Windows lacks VCRUNTIME140.dll.
  export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"
fi

cargo build --locked --release

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/trial" "$work/massicot" "$work/massicot/fonts"
cp -R "$out/release/$program" README.md LICENSE-* docs examples "$work/massicot"
cp -R fonts/licenses "$work/massicot/fonts"

(cd "$work/trial" && "../massicot/$program" build >/dev/null)
(cd "$work" && "$tar" -acf "$archive" massicot)
mv "$work/$archive" "$out"
echo "$out/$archive"
