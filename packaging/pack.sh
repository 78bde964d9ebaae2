#!/usr/bin/env bash
# Packs the program that was built in the folder $1 into archives/, and prints the archive's path. `./x package` runs this.
set -euo pipefail
built=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

host=$(rustc --print host-tuple)
program=$built/masume
[[ $host != *windows* ]] || program+=.exe
name=masume-$("$program" --version | cut -d ' ' -f 2)-$host
folder=archives/$name

rm -rf "$folder"
mkdir -p "$folder/completions"
cp -R "$program" LICENSE-MIT LICENSE-APACHE assets/fonts/OFL.txt web/masume.svg packaging/README.txt docs "$folder"
rm "$folder/docs/images/retake.sh"
[[ $host != *linux* ]] || cp packaging/masume.desktop "$folder"
for shell in bash:masume.bash zsh:_masume fish:masume.fish powershell:masume.ps1; do
    "$program" completions "${shell%:*}" >"$folder/completions/${shell#*:}"
done
cargo tree --locked --edges normal --prefix none --format '{p}: {l}' | grep -v '^masume' | sed 's/ (\*)$//' | sort -u >"$folder/LIBRARIES.txt"

if [[ $host == *windows* ]]; then
    (cd archives && rm -f "$name.zip" && 7z a "$name.zip" "$name" >/dev/null)
    echo "$folder.zip"
else
    tar -C archives -czf "$folder.tar.gz" "$name"
    echo "$folder.tar.gz"
fi
rm -r "$folder"
