#!/bin/sh
# Usage: ensure-redis-versions.sh FOLDER
# Succeeds if FOLDER has each server that a data folder must pass between, installing it if need be.
# Otherwise prints the line to run, and fails. A system's packages offer only one version.
set -u

. "${0%/*}/installing.sh"

finish_if_present() { if [ -x "$prefix/bin/$program" ]; then exit 0; fi; }

mkdir -p "$1"
for name in redis-7.0 redis-8.8 valkey-9.1; do
    prefix=$1/$name program=${name%-*}-server
    package=$program=${name#*-}
    (
        finish_if_present
        install_from_conda "$prefix" "$package"
        give_up "$(conda_line "$prefix" "$package")"
    ) || exit 1
done
