#!/usr/bin/env bash
# Builds the program for this machine, tries it, and packs it with its manual and licences. See docs/install.md.
# With --guided it is built twice: the first build's profile guides the second.
set -euo pipefail
cd "$(dirname "$0")/.."

system=$(rustc --print host-tuple)
mkdir -p "${CARGO_TARGET_DIR:-target}"
out=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)
program=massicot archive=massicot-$system.tar.gz tar=tar pwd=pwd
if [[ $system == *-windows-* ]]; then
  # Git's own tar cannot write a zip, and rustc cannot read Git's own paths.
  program=massicot.exe archive=massicot-$system.zip tar=$SYSTEMROOT/System32/tar.exe pwd="pwd -W"
  # A clean Windows lacks VCRUNTIME140.dll.
  export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build=(cargo build --locked --release) built=$out/release/$program
if [[ $* == --guided ]]; then
  PATH=$(cd "$(rustc --print target-libdir)/.." && pwd)/bin:$PATH
  command -v llvm-profdata >/dev/null || { echo "--guided needs llvm-profdata: rustup component add llvm-tools" >&2; exit 1; }
  # With a target, build scripts are left as they are. Both builds must name it, or their functions' names differ, and
  # the profile is ignored in silence.
  build+=(--target "$system" --target-dir "$out/guided") built=$out/guided/$system/release/$program
  RUSTFLAGS="${RUSTFLAGS:-} -C profile-generate" "${build[@]}"
  mkdir "$work/training"
  (cd "$work/training" && "$built" build >/dev/null)
  llvm-profdata merge -o "$out/guided/massicot.profdata" "$work"/training/*.profraw
  RUSTFLAGS="${RUSTFLAGS:-} -C profile-use=$(cd "$out/guided" && $pwd)/massicot.profdata"
  export RUSTFLAGS
elif (($#)); then
  echo "usage: scripts/package.sh [--guided]" >&2
  exit 2
fi
"${build[@]}"

mkdir "$work/trial" "$work/massicot" "$work/massicot/fonts"
cp -R "$built" README.md LICENSE-* docs examples "$work/massicot"
cp -R fonts/licenses "$work/massicot/fonts"

(cd "$work/trial" && "../massicot/$program" build >/dev/null)
(cd "$work" && "$tar" -acf "$archive" massicot)
mv "$work/$archive" "$out"
echo "$out/$archive"
