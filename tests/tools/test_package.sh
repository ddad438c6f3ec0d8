#!/usr/bin/env bash
# The packages hold all that a desktop wants, and the game in them needs nothing from the checkout.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

cpack -G "DEB;TGZ" --config "$(dirname "$game")/CPackConfig.cmake" -B "$PWD" >cpack.txt || fail "$(cat cpack.txt)"
version=$("$game" --version)
expect "the version" "$version" "$(dpkg-deb --show ./*.deb | tr '\t' ' ')"
for library in libglfw3 libopenal1 libinih1 libegl1; do
    [[ $(dpkg-deb --field ./*.deb Depends) == *"$library"* ]] || fail "no dependency on $library"
done
dpkg-deb --extract ./*.deb deb
mkdir "le jeu é"
tar -xf ./*.tar.gz -C "le jeu é" --strip-components 1

for prefix in deb/usr "le jeu é"; do
    expect "--version in $prefix" "$version" "$("$prefix/bin/backrooms" --version)"
    desktop-file-validate "$prefix/share/applications/backrooms.desktop"
    appstreamcli validate --no-net "$prefix"/share/metainfo/*.metainfo.xml >valid.txt || fail "$(cat valid.txt)"
    for file in icons/hicolor/scalable/apps/backrooms.svg doc/backrooms/{LICENSE,docs/settings.md,assets/{spleen,unifont,gamepads}/LICENSE}; do
        [[ -s $prefix/share/$file ]] || fail "$prefix lacks $file"
    done
done
XDG_DATA_DIRS=$PWD/deb/usr/share update-mime-database deb/usr/share/mime
type_of() {
    XDG_DATA_DIRS=$PWD/deb/usr/share:/usr/share gio info -a standard::content-type "$1" | sed -n 's/.*content-type: //p'
}
cp "$tests/samples/0.1.0/solo.rec" renamed
expect "a recording's type" application/x-backrooms-recording "$(type_of renamed)"
grep -q "^MimeType=$(type_of "$tests/samples/0.1.0/coop.rec");" deb/usr/share/applications/backrooms.desktop ||
    fail "the desktop entry does not open recordings"
list_commands
for command in "${commands[@]}"; do
    grep -qx ".B $command" deb/usr/share/man/man6/backrooms.6 || fail "the man page lacks $command"
done
deb/usr/bin/backrooms shot --size 64x36 -o "écran 1.png"
expect "a shot from the package" "64 36" "$(png_size "écran 1.png")"

# doctor_says STATUS PATTERN
doctor_says() {
    local status=0
    "$game" doctor >report.txt 2>&1 || status=$?
    grep -qE -- "$2" report.txt || fail "'$2' is not in: $(cat report.txt)"
    expect "status with $(cat report.txt)" "$1" "$status"
}

doctor_says 0 '^ok +headless GL +.*OpenGL'
[[ ! -e $XDG_CONFIG_HOME && ! -e $XDG_DATA_HOME ]] || fail "doctor made folders"
expect "what is there" "machine GL audio HRTF ffmpeg config data cache settings" \
    "$(sed -nE 's/^ok +(headless )?([^ ]+).*/\2/p' report.txt | xargs)"
PATH=/nowhere:$PATH __EGL_VENDOR_LIBRARY_FILENAMES=none.json doctor_says 1 'libgl1-mesa-dri'
ALSOFT_DRIVERS=none doctor_says 0 '^missing audio'
[[ $(PATH=/nowhere "$game" doctor) == *"missing ffmpeg"*"Install ffmpeg"* ]] || fail "ffmpeg was not missed"
XDG_DATA_HOME=$PWD/report.txt doctor_says 1 '^WRONG +data .*Not a directory'
mkdir -p "$XDG_CONFIG_HOME/backrooms"
printf 'fov = 90\nfog = 1\n' >"$XDG_CONFIG_HOME/backrooms/settings.ini"
doctor_says 1 "^WRONG +settings .*settings.ini, line 2: .*'fog'"
