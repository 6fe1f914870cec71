#!/usr/bin/env bash
# Builds the browser edition, then runs its own scenarios and the studio's against it. scripts/test.sh installs the tools.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/need.sh
need zip zip
need unzip unzip

scripts/build-web.sh
out=${CARGO_TARGET_DIR:-$PWD/target}
MASSICOT=$out/debug/massicot MASSICOT_WEB=$out/web node --test --test-concurrency=2 tests/tools/{browser,studio}/*.test.js
