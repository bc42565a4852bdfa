#!/bin/sh
# Usage: ensure-redis.sh PREFIX
# Succeeds if Redis or Valkey is on PATH or in PREFIX/bin, installing one if need be.
# Otherwise prints the line to run, and fails.
set -u
name=Redis
PATH=$PATH:$1/bin

. "${0%/*}/installing.sh"

finish_if_present() { if have redis-server || have valkey-server; then exit 0; fi; }
finish_if_present

for_brew=redis
for_apt=redis-server
install_or_exit "$1" redis-server
