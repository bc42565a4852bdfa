#!/bin/sh
# Usage: ensure-redis.sh PREFIX
# Succeeds if Redis or Valkey is on PATH or in PREFIX/bin, installing one if need be.
# Otherwise prints the line to run, and fails.
set -u
prefix=$1
PATH=$PATH:$prefix/bin

have() { command -v "$1" >/dev/null 2>&1; }
finish_if_present() { if have redis-server || have valkey-server; then exit 0; fi; }

finish_if_present

# conda-forge comes first: it needs no root and starts no system service.
for conda in micromamba mamba conda; do
    have $conda || continue
    echo "Redis is missing. Installing it from conda-forge in $prefix, with $conda."
    $conda create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge redis-server
    finish_if_present
done

sudo="sudo "
if [ "$(id -u)" = 0 ]; then sudo=""; fi

if have brew; then
    sudo=""
    line="brew install redis"
elif have apt-get; then
    line="${sudo}apt-get update && ${sudo}apt-get install -y redis-server"
elif have dnf; then
    line="${sudo}dnf install -y valkey || ${sudo}dnf install -y redis"
elif have apk; then
    line="${sudo}apk add redis"
elif have pacman; then
    line="${sudo}pacman -S --noconfirm valkey"
elif have zypper; then
    line="${sudo}zypper --non-interactive install redis"
else
    echo "Redis is missing, and so is a package manager. Install micromamba, then run:" >&2
    echo "    micromamba create -y -p '$prefix' -c conda-forge redis-server" >&2
    exit 1
fi

# sudo may ask for a password only where someone can type it.
if [ -z "$sudo" ] || { have sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; }; then
    echo "Redis is missing. Installing it with: $line"
    eval "$line"
    finish_if_present
fi

echo "Redis could not be installed. To install it, run:" >&2
echo "    $line" >&2
exit 1
