#!/bin/sh
# Usage: create-venv.sh FOLDER
# Creates a virtual environment with $PYTHON, or else the first Python 3.11+ on PATH.
set -eu
folder=$1

create_with() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || return 0
    echo "Creating $folder with $1"
    if "$1" -c 'import ensurepip' 2>/dev/null; then
        exec "$1" -m venv "$folder"
    fi
    # Debian and Ubuntu ship ensurepip apart from Python; the system's own pip can stand in.
    if "$1" -m venv --without-pip "$folder" &&
        "$1" -m pip --python "$folder/bin/python" install --quiet pip; then
        exit 0
    fi
    echo "$1 has no pip. On Debian or Ubuntu, run: sudo apt-get install python3-venv" >&2
    exit 1
}

if [ -n "${PYTHON:-}" ]; then
    create_with "$PYTHON"
else
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        create_with "$python"
    done
fi
echo "Referee needs Python 3.11 or newer. Name one with: make PYTHON=/path/to/python" >&2
exit 1
