#!/usr/bin/env bash
# On aarch64, under qemu-user, the floors and the rules are the same, and so are recordings.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tools/packages.sh
source "$tests/../tools/packages.sh"

build=$tests/../build/aarch64
install_missing gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
mapfile -t libraries < <(printf '%s\n' "${RUN_PACKAGES[@]}" | grep -x '.*-dev')
unpack_packages "$build/root" arm64 "${libraries[@]}" libgomp1
root=$(realpath "$build/root")
export PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$root/usr/lib/aarch64-linux-gnu/pkgconfig:$root/usr/share/pkgconfig
export QEMU_LD_PREFIX=$root
quietly cmake -S "$tests/.." -B "$build/game" -G Ninja -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_SYSROOT="$root" -DBACKROOMS_STRICT=ON
quietly cmake --build "$build/game" --target backrooms
aarch64-linux-gnu-gcc -std=c11 -O2 -I"$tests/../src" "$tests/sim/state_hashes.c" "$build"/game/src/lib{pilot,sim,gen,world,base}.a \
    --sysroot="$root" -lsodium -lutf8proc -lm -o hashes

printf '#!/usr/bin/env bash\nexec qemu-aarch64 %q "$@"\n' "$build/game/backrooms" >arm-game
chmod +x arm-game
bash "$tests/gen/test_catalogue.sh" arm-game
for rules in 1 2; do
    qemu-aarch64 ./hashes "$rules" | diff "$tests/catalogue/rules-$rules.txt" - || fail "rules $rules differ on aarch64"
    run=(autoplay --seed yellow --level 4 --rules "$rules" --style explore --seconds 60 --json)
    expect_same "a run" "$("$game" "${run[@]}" -o x86.rec)" "$(./arm-game "${run[@]}" -o arm.rec)"
    "$game" verify arm.rec
    ./arm-game verify x86.rec
done
