#!/bin/sh
# Usage: ensure-node.sh PREFIX
# Succeeds if Node 18 or later, with npm, is in PREFIX/bin or on PATH, installing it if need be.
# Otherwise prints the line to run, and fails.
set -u
name="Node 18 or later"
PATH=$1/bin:$PATH

. "${0%/*}/installing.sh"

finish_if_present() {
    # The shell may remember where an older Node was.
    hash -r
    if have node && have npm && node -e 'process.exit(+(parseInt(process.versions.node) < 18))'; then
        exit 0
    fi
}
finish_if_present

for_brew=node
for_apt="nodejs npm"
install_or_exit "$1" nodejs
