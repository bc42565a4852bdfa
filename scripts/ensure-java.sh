#!/bin/sh
# Usage: ensure-java.sh PREFIX
# Succeeds if a JDK 17 or later is in PREFIX/bin or on PATH, and so is the jar of
# annotations that a generated client needs, installing them if need be.
# Otherwise prints the line to run, and fails.
set -u
name="A JDK, 17 or later,"
PATH=$1/bin:$PATH
jar=${ANNOTATIONS_JAR:-/usr/share/java/geronimo-annotation-1.3-spec.jar}

. "${0%/*}/installing.sh"

finish_if_present() {
    # The shell may remember where an older JDK was.
    hash -r
    have java && javac --release 17 -version >/dev/null 2>&1 || return 0
    test -f "$jar" && exit 0
    name="The jar with javax.annotation.Generated"
    line=$(apt_line libgeronimo-annotation-1.3-spec-java)
    if have apt-get && can_be_root; then
        echo "$name is missing. Installing it with: $line"
        eval "$line"
        test -f "$jar" && exit 0
    fi
    echo "Without apt-get, set ANNOTATIONS_JAR to the path of javax.annotation-api's jar." >&2
    give_up "$line"
}
finish_if_present

for_brew=openjdk
for_apt=default-jdk-headless
install_or_exit "$1" openjdk=17
