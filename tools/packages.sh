# shellcheck shell=bash
# Sourced by the other tools: the Debian packages that they need, and how to get them.

# shellcheck disable=SC2034
RUN_PACKAGES=(
    gcc libc6-dev cmake ninja-build pkg-config
    libglfw3-dev libcglm-dev libcjson-dev libebur128-dev libinih-dev libminiupnpc-dev libopenal-dev
    libsodium-dev libstb-dev libutf8proc-dev libwayland-dev libx11-dev libxkbcommon-dev zlib1g-dev
    libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgl1-mesa-dri
)
# shellcheck disable=SC2034
TEST_PACKAGES=(
    libcmocka-dev libenet-dev clang clang-format clang-tidy libomp-dev shellcheck glslang-tools
    ffmpeg jq libclang-rt-dev xvfb openbox xdotool x11-xkb-utils dpkg-dev file desktop-file-utils locales
    appstream shared-mime-info libglib2.0-bin
    xclip sway wtype pulseaudio pulseaudio-utils
    g++ libxml2-utils python3-pytest python3-selenium chromium chromium-driver pyflakes3 mypy eslint
)
# For tools/dependencies: on any system, for Windows, and for the Linux tarball.
# shellcheck disable=SC2034
SOURCE_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config make autoconf automake libtool xz-utils)
# shellcheck disable=SC2034
WINDOWS_PACKAGES=(gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix)
# Without the preloader, about one launch in 3,000 finds Wine's fixed addresses taken, and fails.
# shellcheck disable=SC2034
WINE_PACKAGES=(wine wine64 wine64-preloader xvfb openbox xdotool unzip icoutils)
# shellcheck disable=SC2034
TARBALL_PACKAGES=(
    g++ libasound2-dev libpulse-dev libpipewire-0.3-dev libwayland-dev libxkbcommon-dev
    libx11-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev
)

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Installs whichever of its arguments are missing. Without apt, it cannot tell, and does nothing.
install_missing() {
    command -v apt-get >/dev/null || return 0
    local missing=() package as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing: ${missing[*]}" >&2
    # One dead source fails the update, yet the packages may well come from another.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >/dev/null || list_packages_and_fail "${missing[@]}"
}

# install_other_libraries DIR: the versions that some tests run the game with, beside Debian's usual
# ones. Those tests are skipped where there is no apt, or no micromamba.
install_other_libraries() {
    mkdir -p "$1"
    if [[ ! -e $1/wayland/usr/lib/libglfw.so.3 ]] && command -v apt-get >/dev/null; then
        # It conflicts with the X11 build, so it is unpacked and not installed.
        (cd "$1" && quietly apt-get download libglfw3-wayland && dpkg -x libglfw3-wayland_*.deb wayland &&
            rm libglfw3-wayland_*.deb && cd wayland/usr/lib && ln -s ./*/libglfw.so.3 .)
    fi
    if [[ ! -e $1/conda/lib/libopenal.so.1 ]] && command -v micromamba >/dev/null; then
        quietly micromamba create -y -p "$(realpath "$1")/conda" -c conda-forge glfw=3.4 'openal-soft>=1.24'
    fi
}

# install_apple_headers DIR: zig carries the headers of macOS's C library.
install_apple_headers() {
    if [[ ! -e $1/zig/lib/zig ]] && command -v micromamba >/dev/null; then
        quietly micromamba create -y -p "$(realpath "$1")/zig" -c conda-forge zig=0.13
    fi
}

# apple_compile_flags DIR: for clang, one a line.
apple_compile_flags() {
    printf '%s\n' --target=arm64-apple-macos12 -D_DARWIN_C_SOURCE -nostdlibinc \
        "-isystem$1/zig/lib/zig/libc/include/any-macos-any"
}

list_packages_and_fail() {
    echo "This needs these Debian packages, or your system's equivalents: $*" >&2
    exit 1
}

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        return 1
    }
}

# build_release ROOT: into ROOT/build/release.
build_release() {
    local build=$1/build/release
    install_missing "${RUN_PACKAGES[@]}"
    if [[ ! -f $build/build.ninja ]]; then
        echo "Building in $build" >&2
        quietly cmake -S "$1" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release ||
            list_packages_and_fail "${RUN_PACKAGES[@]}"
    fi
    quietly cmake --build "$build" --target backrooms
}

# build_portable ROOT windows|linux [CMAKE ARGS]: into ROOT/build/SYSTEM, with the libraries that its
# package carries.
build_portable() {
    local build=$1/build/$2 cross=()
    "$1/tools/dependencies" "$2"
    [[ $2 == linux ]] || cross=(--toolchain "$1/cmake/toolchains/$2.cmake")
    echo "Building in $build" >&2
    quietly cmake -S "$1" -B "$build" -G Ninja "${cross[@]}" -DCMAKE_BUILD_TYPE=Release -DBACKROOMS_PORTABLE=ON \
        -DCMAKE_PREFIX_PATH="$1/build/dependencies/$2" "${@:3}"
    quietly cmake --build "$build"
}

# unpack_packages DIR ARCHITECTURE PACKAGE...: those packages and all that they depend on, as files in
# DIR. Nothing is installed.
unpack_packages() {
    local dir package
    dir=$(realpath -m "$1")
    [[ ! -e $dir/unpacked || $(<"$dir/unpacked") != "$*" ]] || return 0
    rm -rf "$dir"
    mkdir -p "$dir"/apt/{lists,cache/archives}/partial
    touch "$dir/apt/status"
    local options=(-o "APT::Architecture=$2" -o "APT::Architectures=$2" -o "Dir::Cache=$dir/apt/cache"
        -o "Dir::State::lists=$dir/apt/lists" -o "Dir::State::status=$dir/apt/status" -o Debug::NoLocking=1)
    apt-get "${options[@]}" update -qq &>/dev/null || true
    quietly apt-get "${options[@]}" install -y --download-only --no-install-recommends "${@:3}"
    for package in "$dir"/apt/cache/archives/*.deb; do
        dpkg -x "$package" "$dir"
    done
    rm -r "$dir/apt"
    # A link to an absolute path would lead out of it.
    find "$dir" -type l -lname '/*' -exec bash -c 'ln -sfnr "$1$(readlink "$2")" "$2"' - "$dir" {} \;
    echo "$*" >"$dir/unpacked"
}
