#!/bin/sh
# Builds the Dockerfile as `referee`, with Docker or Buildah, and plays an AI move in the image.
# Usage: try-image.sh [BASE_IMAGE]
set -eu
cd "$(dirname "$0")/.."

if docker info >/dev/null 2>&1; then
    docker build ${1:+--build-arg "BASE=$1"} --tag referee .
    docker run --rm --interactive --entrypoint python referee - <scripts/first_move.py
elif command -v buildah >/dev/null; then
    # chroot needs no container engine, and only Docker's format keeps the HEALTHCHECK.
    export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
    buildah build ${1:+--build-arg "BASE=$1"} --tag referee .
    container=$(buildah from localhost/referee)
    trap 'buildah rm "$container" >/dev/null' EXIT
    buildah run "$container" python - <scripts/first_move.py
else
    echo "Start Docker, or install Buildah, for example with: apt-get install buildah" >&2
    exit 1
fi
