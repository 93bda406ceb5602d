#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

apt-get update
# Ubuntu 22.04's usual g++ is version 11, which cannot give a fixed value to a variable that is never set.
DEBIAN_FRONTEND=noninteractive apt-get install -y g++-12 curl ca-certificates

# Ubuntu 22.04's own Node is version 12, which is too old. The official build goes into node/.
version=v20.20.2
archive=node-$version-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz
for file in "$archive" SHASUMS256.txt; do
	curl --fail --silent --show-error --location --output "$file" "https://nodejs.org/dist/$version/$file"
done
sha256sum --check --ignore-missing SHASUMS256.txt
mkdir -p node
tar --extract --gzip --no-same-owner --strip-components 1 --directory node --file "$archive"
rm "$archive" SHASUMS256.txt

# If something is wrong, the teacher should see it now, before any student does.
node/bin/node queens-knight/dist/cli.cjs --version
g++-12 --version
