#!/bin/sh
# Usage: ensure-kotlin.sh PREFIX
# Succeeds if Kotlin 2 or later is in PREFIX or on PATH, installing it if need be.
# Otherwise prints the line to run, and fails.
set -u
name="Kotlin 2 or later"
# The wrappers in PREFIX/bin work only in an activated conda environment.
PATH=$1/libexec/kotlin/bin:$PATH

. "${0%/*}/installing.sh"

finish_if_present() {
    # The shell may remember where an older Kotlin was.
    hash -r
    if have kotlinc && kotlinc -version 2>&1 | grep -q 'jvm [2-9]'; then exit 0; fi
}
finish_if_present

# Debian's is version 1.3.
install_from_conda "$1" kotlin
give_up "$(conda_line "$1" kotlin)"
