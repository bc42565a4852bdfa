#!/bin/sh
# Usage: ensure-java.sh PREFIX
# Succeeds if a JDK 17 or later is in PREFIX/bin or on PATH, installing it if need be.
# Otherwise prints the line to run, and fails.
set -u
name="A JDK, 17 or later,"
PATH=$1/bin:$PATH

. "${0%/*}/installing.sh"

finish_if_present() {
    # The shell may remember where an older JDK was.
    hash -r
    if have java && javac --release 17 -version >/dev/null 2>&1; then exit 0; fi
}
finish_if_present

for_brew=openjdk
for_apt=default-jdk-headless
for_dnf_one_of="java-latest-openjdk-devel java-17-openjdk-devel"
for_apk=openjdk17-jdk
for_pacman=jdk-openjdk
for_zypper=java-17-openjdk-devel
install_or_exit "$1" openjdk=17
