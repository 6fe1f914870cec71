#!/usr/bin/env bash
# Installs what the tests need, lints the JavaScript, then runs every test. Arguments go to `cargo test`,
# and leave out the browser edition.
# The slowest seeded tests take a sample of their cases, or all of them if EXHAUSTIVE is set.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/need.sh

need npm npm
need qpdf qpdf
if [ -z "${CHROMIUM:-}" ]; then
  CHROMIUM=$(command -v chromium || command -v google-chrome) || { need chromium chromium; CHROMIUM=$(command -v chromium); }
fi
export CHROMIUM
node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2019 ? 1 : 0)' ||
  { echo "The tests need Node.js 20.19 or later." >&2; exit 1; }

tools=tests/tools
[ $tools/node_modules/.package-lock.json -nt $tools/package-lock.json ] || npm ci --prefix $tools --no-audit --no-fund

$tools/node_modules/.bin/eslint -c $tools/eslint.config.js --max-warnings 0 crates benches $tools
for project in $tools/tsconfig*.json; do
  $tools/node_modules/.bin/tsc -p "$project"
done
cargo test --locked --workspace "$@"
[ $# -gt 0 ] || scripts/test-web.sh
