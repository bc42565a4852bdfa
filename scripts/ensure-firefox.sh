#!/bin/sh
# Usage: ensure-firefox.sh PREFIX
# Succeeds if Firefox and geckodriver are in PREFIX/bin or on PATH, installing them if need be.
# Otherwise prints the line to run, and fails. Debian has no geckodriver.
set -u
name="Firefox with geckodriver"
PATH=$1/bin:$PATH

. "${0%/*}/installing.sh"

finish_if_present() { if have geckodriver && firefox --version >/dev/null 2>&1; then exit 0; fi; }
finish_if_present

install_from_conda "$1" "firefox geckodriver"
give_up "$(conda_line "$1" "firefox geckodriver")"
