#!/bin/sh
# Usage: ensure-dart.sh PREFIX
# Succeeds if Dart 3 or later is in PREFIX/bin or on PATH, installing it if need be.
# Otherwise prints the line to run, and fails.
set -u
name="Dart 3 or later"
PATH=$1/bin:$PATH

. "${0%/*}/installing.sh"

finish_if_present() {
    # The shell may remember where an older Dart was.
    hash -r
    if have dart && dart --version 2>&1 | grep -q 'version: [3-9]'; then exit 0; fi
}
finish_if_present

# Few systems package it.
install_from_conda "$1" dart-sdk
give_up "$(conda_line "$1" dart-sdk)"
