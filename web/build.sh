#!/usr/bin/env bash
# Builds the site in dist/, with its tools and build files under $TARGET. `./x web` runs this.
set -euo pipefail
cd "$(dirname "$0")/.."

WASM=wasm32-unknown-unknown
MOST_BYTES=10000000
tools=$TARGET/web-tools
export PATH=$tools/bin:$PATH

has_wasm_target() { [[ -d $(rustc --print target-libdir --target $WASM) ]]; }

if ! has_wasm_target && ! rustup target add $WASM; then
    echo "This Rust cannot build for $WASM. Add that target, with rustup or your system's packages." >&2
    exit 1
fi

# The tool must be of the very version that the program is built with.
bindgen=$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')
if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $bindgen" ]]; then
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --locked --root "$tools" --bin wasm-bindgen "wasm-bindgen-cli@$bindgen"
fi

[[ -x $tools/bin/zopfli ]] || cargo install --locked --root "$tools" zopfli@0.8.5

# The program is published, so it does not name the home folder of whoever built it.
export RUSTFLAGS="${RUSTFLAGS:-} --remap-path-prefix=$HOME=~"
for_browser=(--locked --config 'paths = ["web/scalar-simd"]' --target-dir "$TARGET/browser" --target "$WASM" --profile web)
[[ ${1:-} != --test ]] || cargo clippy "${for_browser[@]}" -- -D warnings
cargo build "${for_browser[@]}" --bin masume

rm -rf dist
wasm-bindgen --target web --no-typescript --remove-name-section --out-dir dist "$TARGET/browser/$WASM/web/masume.wasm"
# Zopfli takes a few minutes over an ordinary gzip file that is 400 kB smaller.
zopfli dist/masume_bg.wasm
mv dist/masume_bg.wasm.gz dist/masume_bg.wasm.gzip
rm dist/masume_bg.wasm
cp web/start.js web/masume.svg LICENSE-MIT LICENSE-APACHE assets/fonts/OFL.txt dist
sed "s/PROGRAM_BYTES/$(($(wc -c <dist/masume_bg.wasm.gzip)))/" web/index.html >dist/index.html

bytes=$(($(tar -c dist | gzip | wc -c)))
echo "The site is in dist/: $bytes bytes, gzipped."
((bytes <= MOST_BYTES)) || { echo "That is more than the limit of $MOST_BYTES." >&2; exit 1; }
