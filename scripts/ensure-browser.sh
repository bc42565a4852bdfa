#!/bin/sh
# Usage: ensure-browser.sh PYTHON
# Succeeds if the tests can find Chromium or Chrome, installing one if need be.
# Otherwise prints the line to run, and fails.
set -u
name=Chromium
python=$1

. "${0%/*}/installing.sh"

finish_if_present() { if "$python" -m tests.support.browser; then exit 0; fi; }

finish_if_present

download="$python -m playwright install chromium"
line=""
# Ubuntu's package is only a pointer to a snap, so there Playwright's build is the better one.
if have apt-get && ! grep -qs '^ID=ubuntu' /etc/os-release; then
    line="${sudo}apt-get update && ${sudo}apt-get install -y chromium"
elif have dnf; then
    line="${sudo}dnf install -y chromium"
elif have pacman; then
    line="${sudo}pacman -S --noconfirm chromium"
elif have zypper; then
    line="${sudo}zypper --non-interactive install chromium"
fi

# The system's package brings its libraries. The download needs no root.
if [ -n "$line" ] && { [ -z "$sudo" ] || sudo -n true 2>/dev/null; }; then install_with "$line"; fi
install_with "$download"

give_up "${line:-$download --with-deps}"
