#!/bin/sh
# Makes knight-autograder.zip or queens-autograder.zip in the current folder, to upload to Gradescope.
set -eu
game=${1:-}
if [ "$game" != knight ] && [ "$game" != queens ]; then
	echo 'Name the assignment: write make-zip.sh knight, or make-zip.sh queens.' >&2
	exit 2
fi
example=$(dirname "$0")
package=$example/../..
contents=$(mktemp -d)
trap 'rm -rf "$contents"' EXIT

cp "$example/setup.sh" "$example/run_autograder" "$contents"
chmod +x "$contents/setup.sh" "$contents/run_autograder"
echo "$game" >"$contents/game"
# The package has no dependencies to install, so a copy of it is enough.
mkdir "$contents/queens-knight"
cp -R "$package/dist" "$package/package.json" "$package/LICENSE" "$contents/queens-knight"

(cd "$contents" && zip -qr autograder.zip .)
mv "$contents/autograder.zip" "$game-autograder.zip"
echo "Upload $game-autograder.zip to Gradescope."
