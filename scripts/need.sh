# shellcheck shell=bash
# Installs Debian's $2 unless the command $1 is there.
need() {
  command -v "$1" >/dev/null && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  if command -v apt-get >/dev/null; then
    "${as_root[@]}" apt-get update -q && "${as_root[@]}" apt-get install -qy --no-install-recommends "$2" || true
  fi
  command -v "$1" >/dev/null || { echo "This needs $1: install $2, then run it again." >&2; exit 1; }
}
