#!/bin/bash
# Gradescope runs this once, as root, when it builds the image. If it fails, so does the build.
set -euo pipefail
cd "$(dirname "$0")"
source ./settings.sh

is_offered() { apt-get install --simulate "$1" >/dev/null 2>&1; }

apt-get update
# Ubuntu 22.04's python3 is 3.10. Gradescope's own harness runs on it, so ours goes beside it.
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || packages+=(python3.11)
if $needs_java && ! command -v javac >/dev/null; then
    # Ubuntu 22.04's default is Java 11, which cannot compile what a student's newer one can.
    for jdk in openjdk-21 openjdk-17 default; do
        is_offered $jdk-jdk-headless && break
    done
    packages+=("$jdk-jdk-headless")
fi
DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends libseccomp2 "${packages[@]}"

id "$student" >/dev/null 2>&1 || useradd --no-create-home --shell /usr/sbin/nologin "$student"
"$(command -v python3.11 || command -v python3)" -ES -c 'from boggle.cli.gradescope import check_image; check_image()'
