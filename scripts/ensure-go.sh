#!/bin/sh
# Usage: ensure-go.sh PREFIX
# Succeeds if Go 1.23 or later is in PREFIX/bin or on PATH, installing it if need be.
# Otherwise prints the line to run, and fails.
set -u
name="Go 1.23 or later"
PATH=$1/bin:$PATH

. "${0%/*}/installing.sh"

finish_if_present() {
    # The shell may remember where an older Go was.
    hash -r
    if have go && go list -f '{{context.ReleaseTags}}' errors | grep -q 'go1\.23'; then exit 0; fi
}
finish_if_present

for_brew=go
for_apt=golang-go
install_or_exit "$1" go-nocgo
