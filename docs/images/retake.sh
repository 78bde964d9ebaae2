#!/usr/bin/env bash
# Takes the manual's pictures again, with the program $1 on a virtual screen. `./x pictures` runs this.
set -euo pipefail
masume=$(realpath "$1")
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'kill $(jobs -p); rm -r "$scratch"' EXIT

Xvfb -displayfd 3 -screen 0 1280x720x24 3>"$scratch/display" 2>/dev/null &
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY

# Starts the game $1 with the options $2, which are JSON, or with no game the launcher.
open() {
    [[ -z ${window:-} ]] || { kill "$window"; wait "$window" || true; }
    rm -rf "$scratch/data" && mkdir "$scratch/data"
    echo "{\"version\":1,\"data\":{\"quality\":\"high\",\"games\":{\"${1:-none}\":{\"has_seen_help\":true,\"options\":{${2:-}}}}}}" >"$scratch/data/settings.json"
    "$masume" --data "$scratch/data" --lang en ${1:+play $1 --seed 1} "${@:3}" 2>/dev/null &
    window=$!
    sleep 3
    xdotool windowfocus "$(xdotool search --sync --onlyvisible --name Masume)" mousemove 1279 719
}
press() { for key; do xdotool key "$key"; sleep 0.6; done; }
shoot() { sleep "$2"; import -window root -strip "$1"; }
take_turns() {
    xdotool keydown f
    for _ in $(seq "$1"); do sleep 2.5; press h h space; done
    xdotool keyup f
}

open; shoot launcher.png 1
open polyomino '' --demo; shoot polyomino.png 25
open sixball '"mode":"versus"' --demo; shoot sixball.png 30
open maze; press Up; shoot maze.png 1
open reversi '"seat-3-of-4":"master"'; take_turns 9; shoot reversi.png 5
open reversi '"seat-1-of-4":"apprentice"'; take_turns 14; sleep 3; press r h Up Up; shoot reversi-review.png 15
open terrain; shoot terrain.png 5

presets=(island archipelago mountains canyon coastline volcano caves asteroids)
for preset in "${presets[@]}"; do
    open terrain "\"preset\":\"$preset\""
    shoot "$scratch/3d-$preset.png" 5
    press m
    shoot "$scratch/map-$preset.png" 2
done
sheet() { montage "${presets[@]/#/png:$scratch/$1-}" -crop "$2" +repage -tile 4x -geometry 400x+2+2 -background black -quality 88 "$3"; }
presets=("${presets[@]/%/.png}")
sheet 3d 950x570+0+48 terrain-presets.jpg
sheet map 570x570+190+48 terrain-maps.jpg
