#!/usr/bin/env bash
# Every source file that macOS builds compiles for it with no warning, by zig's clang and its copy of
# Apple's C headers. Nothing is linked or run, since GLFW and OpenAL need Apple's frameworks.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tools/packages.sh
source "$tests/../tools/packages.sh"

install_apple_headers "$other_libraries"
need_library zig/lib/zig/libc/include/any-macos-any
mkdir include
cp -r /usr/include/{AL,GLFW,cglm,cjson/*,ebur128.h,ini.h,miniupnpc,sodium,sodium.h,stb/*,utf8proc.h,zconf.h,zlib.h} include
mapfile -t apple < <(apple_compile_flags "$other_libraries")
find "$tests/../src" -name '*.c' -not -regex '.*/platform/.*\(linux\|win32\)/.*' -print0 |
    xargs -0 -n 20 -P "$(nproc)" clang -c -std=c11 "${apple[@]}" -DBACKROOMS_VERSION='"0"' -I"$tests/../src" \
        -isystem include -isystem "$tests/../third_party/glad/include" \
        -Wall -Wextra -Wconversion -Wshadow -Wno-unknown-pragmas -Werror
[[ $(file -b os_file.o) == "Mach-O 64-bit arm64 object"* ]] || fail "it made $(file os_file.o)"
