#!/bin/sh
# Usage: ensure-gson.sh
# Succeeds if Gson is at $GSON_JAR, or where Debian puts it, installing it if need be.
# Otherwise prints the line to run, and fails.
set -u
name=Gson

. "${0%/*}/installing.sh"

finish_if_present() { if [ -f "${GSON_JAR:-/usr/share/java/gson.jar}" ]; then exit 0; fi; }
finish_if_present

have apt-get || give_up "export GSON_JAR=/path/to/gson.jar  # from Maven Central"
install_from_apt_or_exit libgoogle-gson-java
