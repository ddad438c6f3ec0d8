#!/usr/bin/env bash
# The tarball plays on a system that holds Debian's GL driver, what that depends on, and nothing else.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/desktop.sh
source "$tests/support/desktop.sh"
# shellcheck source=tools/packages.sh
source "$tests/../tools/packages.sh"

project=$(realpath "$tests/..")
build_portable "$project" linux
quietly cpack --config "$project/build/linux/CPackConfig.cmake" -B "$PWD"
unpack_packages "$project/build/bare" "$(dpkg --print-architecture)" libgl1 libegl1 libgl1-mesa-dri
mkdir "le jeu é"
tar -xf ./*.tar.gz -C "le jeu é" --strip-components 1
for file in licences/{NOTICE.txt,glfw/LICENSE.md,openal-soft/COPYING,libgomp1/copyright} LICENSE; do
    [[ -s "le jeu é/share/doc/backrooms/$file" ]] || fail "the tarball lacks $file"
done

install_missing bubblewrap
mkdir -p "$project"/build/bare/{dev,proc,tmp}
game=$scratch/bare-game
printf '#!/usr/bin/env bash\nexec bwrap --ro-bind %q / --dev /dev --proc /proc --bind /tmp /tmp --die-with-parent %q "$@"\n' \
    "$project/build/bare" "$PWD/le jeu é/bin/backrooms" >"$game"
chmod +x "$game"
export XDG_CACHE_HOME=$scratch/cache ALSOFT_DRIVERS=null

"$game" doctor >report.txt || fail "$(cat report.txt)"
for subject in window "headless GL" HRTF; do
    grep -qE "^ok +$subject" report.txt || fail "$subject is not ok in: $(cat report.txt)"
done
"$game" compare --suite --filter 'pools-*' --size 160x90 >/dev/null
echo '@....D' >corridor.txt
launch ready --plan corridor.txt
xdotool key w
eventually has 1 step
close_window
