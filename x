#!/usr/bin/env bash
# Installs what Masume lacks on this machine, and then runs, tests or packs it.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
    cat <<'END'
usage: ./x run [ARGUMENTS]   open the launcher; arguments go to `masume`
       ./x test [FILTER]     run every test, the windowed ones included
       ./x lint              check formatting, and run clippy with warnings denied
       ./x web               build the site for browsers, in dist/
       ./x web --serve       and serve it at http://127.0.0.1:8000
       ./x web --test        and play it in headless Chromium
       ./x package           make a release archive for this system, in archives/
       ./x pictures          take the manual's screenshots again
END
}

# Each line: a test for its presence | why it is needed | apt | dnf | pacman
TO_BUILD='
command -v cc|a linker for Rust|build-essential|gcc|gcc
command -v pkg-config|finds the libraries below|pkg-config|pkgconf-pkg-config|pkgconf
pkg-config --exists alsa|sound|libasound2-dev|alsa-lib-devel|alsa-lib
pkg-config --exists libudev|gamepads|libudev-dev|systemd-devel|systemd-libs
pkg-config --exists wayland-client|windows on Wayland|libwayland-dev|wayland-devel|wayland
pkg-config --exists xkbcommon|keyboard layouts|libxkbcommon-dev|libxkbcommon-devel|libxkbcommon'
TO_RUN='
has_library libxkbcommon-x11.so.0|the keyboard on X11|libxkbcommon-x11-0|libxkbcommon-x11|libxkbcommon-x11
has_library libX11-xcb.so.1|windows on X11|libx11-xcb1|libX11-xcb|libx11
has_library libXcursor.so.1|the pointer on X11|libxcursor1|libXcursor|libxcursor
has_library libXi.so.6|the mouse and touch on X11|libxi6|libXi|libxi
has_library libvulkan.so.1|loads graphics drivers|libvulkan1|vulkan-loader|vulkan-icd-loader
has_driver ""|a graphics driver, which works with no card too|mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast'
TO_TEST='
has_driver lvp|draws on the virtual screen|mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast
command -v Xvfb|a virtual screen for the windowed tests|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb
command -v xdotool|keys and clicks for the windowed tests|xdotool|xdotool|xdotool'
TO_BROWSE='
has_browser|the browser that the site is tested in|chromium|chromium|chromium'
TARGET=${CARGO_TARGET_DIR:-$PWD/target}

has_library() { [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p) == *"$1"* ]]; }
has_browser() { [[ -n ${CHROMIUM:-} ]] || command -v chromium || command -v chromium-browser; }
has_driver() { compgen -G "/usr/share/vulkan/icd.d/$1*.json" || compgen -G "/etc/vulkan/icd.d/$1*.json"; }

as_root() {
    echo "+ $*"
    if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    [[ $(uname) == Linux ]] || return 0
    local manager=none packages=() is_present why apt dnf pacman candidate
    for candidate in apt-get dnf pacman; do
        if command -v $candidate >/dev/null; then manager=$candidate; break; fi
    done
    while IFS='|' read -r is_present why apt dnf pacman; do
        if [[ -z $is_present ]] || eval "$is_present" >/dev/null 2>&1; then continue; fi
        [[ ${#packages[@]} != 0 ]] || echo "Masume needs these system packages:"
        case $manager in dnf) packages+=("$dnf") ;; pacman) packages+=("$pacman") ;; *) packages+=("$apt") ;; esac
        printf '  %-24s %s\n' "${packages[-1]}" "$why"
    done <<<"$1"
    [[ ${#packages[@]} != 0 ]] || return 0

    case $manager in
        apt-get)
            as_root apt-get update -qq
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" ;;
        dnf) as_root dnf install -y "${packages[@]}" ;;
        pacman) as_root pacman -S --needed --noconfirm "${packages[@]}" ;;
        none) echo "Those are Debian's names. This system has no apt, dnf or pacman: install the same, if the next step fails." ;;
    esac
}

prepare() {
    if ! command -v cargo >/dev/null; then
        echo "Masume is built with Rust 1.100 or later, which is not installed. Get it from https://rustup.rs" >&2
        exit 1
    fi
    install_missing "$1"
    [[ -d $TARGET/debug ]] || echo "The first build compiles Bevy, which can take 20 minutes. Later ones take seconds."
}

# Runs the ignored tests that match $3 in the test binary $2, with the npm package $1 at hand.
test_with_npm() {
    local folder=$TARGET/npm/$1
    if ! node --eval 'process.exit(+(parseInt(process.versions.node) < 26))' 2>/dev/null; then
        echo "The remaining test needs Node.js 26 or later, which is not installed. Get it from https://nodejs.org" >&2
        exit 1
    fi
    [[ -d $folder/node_modules ]] || npm install --silent --no-audit --prefix "$folder" "$1"
    NODE_PATH=$(realpath "$folder/node_modules") cargo test --locked --workspace --test "$2" -- --ignored "$3"
}

case ${1:-} in
    run)
        prepare "$TO_BUILD$TO_RUN"
        exec cargo run --locked -- "${@:2}" ;;
    test)
        prepare "$TO_BUILD$TO_RUN$TO_TEST"
        cargo test --locked --workspace "${@:2}"
        [[ $# != 1 ]] || test_with_npm gltf-validator@2.0.0-dev.3.10 rules khronos ;;
    lint)
        prepare "$TO_BUILD"
        cargo fmt --all --check
        cargo fmt --manifest-path peers/Cargo.toml --check
        cargo clippy --locked --workspace --all-targets -- -D warnings
        cargo clippy --locked --manifest-path peers/Cargo.toml --all-targets -- -D warnings ;;
    web)
        [[ ${2:---serve} =~ ^--(serve|test)$ ]] || { usage >&2; exit 2; }
        prepare "$(grep 'command -v cc' <<<"$TO_BUILD")"
        TARGET=$TARGET web/build.sh "${2:-}"
        case ${2:-} in
            --serve) exec python3 -m http.server --bind 127.0.0.1 --directory dist 8000 ;;
            --test)
                prepare "$TO_BUILD$TO_BROWSE"
                test_with_npm playwright-core@1.66.1 masume browser:: ;;
        esac ;;
    package)
        prepare "$TO_BUILD"
        RUSTFLAGS="${RUSTFLAGS:-} --remap-path-prefix=$HOME=~" cargo build --locked --release
        packaging/pack.sh "$TARGET/release" ;;
    pictures)
        prepare "$TO_BUILD$TO_RUN$TO_TEST
command -v montage|takes screenshots|imagemagick|ImageMagick|imagemagick"
        cargo build --locked --workspace --bin masume --test masume
        docs/images/retake.sh "$TARGET/debug/masume" ;;
    -h | --help) usage ;;
    *) usage >&2; exit 2 ;;
esac
