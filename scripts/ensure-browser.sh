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

# Ubuntu's package is only a pointer to a snap.
if have apt-get && ! grep -qs '^ID=ubuntu' /etc/os-release; then
    if can_be_root; then install_with "$(apt_line chromium)"; fi
elif have brew; then
    install_with "brew install --cask google-chrome"
fi
give_up "$python -m playwright install chromium --with-deps"
