#!/bin/sh
# Installs the programs that the tests drive, where they are missing: from apt, and zellij from conda-forge into DIR.
set -eu

dir=${1:?usage: install-test-tools.sh DIR}
missing=
# need PROGRAM PACKAGE...
need() {
  command -v "$1" >/dev/null || { shift; missing="$missing $*"; }
}

command -v google-chrome >/dev/null || need chromium chromium
need git git
need tmux tmux
need zsh zsh
need fish fish
need tcsh tcsh
need lsof lsof
need rg ripgrep
need zstd zstd
need prlimit util-linux
need xterm xterm
need Xvfb xvfb xauth
need kitty kitty libgl1-mesa-dri

if [ -n "$missing" ]; then
  [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
  $sudo apt-get update -qq
  # shellcheck disable=SC2086
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
fi

if ! command -v zellij >/dev/null && [ ! -x "$dir/bin/zellij" ]; then
  command -v micromamba >/dev/null || { echo 'The tests need zellij, or micromamba to install it.' >&2; exit 1; }
  micromamba create -y -q -p "$dir" -c conda-forge zellij=0.43.1
fi
