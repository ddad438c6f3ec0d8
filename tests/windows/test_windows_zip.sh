#!/usr/bin/env bash
# The zip holds a whole game, which runs from a folder with any name and agrees with Linux.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/windows.sh
source "$tests/support/windows.sh"

cpack --config "$built/CPackConfig.cmake" -B "$PWD" >cpack.txt || fail "$(cat cpack.txt)"
unzip -q ./*.zip
mv backrooms-*-Windows-x86_64 "le jeu é"
expect "the zip" "backrooms.com backrooms.exe licences manual OpenAL32.dll README.txt" \
    "$(find "le jeu é" -mindepth 1 -maxdepth 1 -printf '%f\n' | sort -f | xargs)"
while read -r name _ _ licence _; do
    [[ $name == \#* || -z $licence || -s "le jeu é/licences/$name/$licence" ]] || fail "$name has no licence"
done <"$tests/../third_party/sources.txt"
for file in licences/openal-soft/openal-soft_*.tar.gz licences/mingw-w64-common/copyright manual/{LICENSE,assets/spleen/LICENSE}; do
    compgen -G "le jeu é/$file" >/dev/null || fail "the zip lacks $file"
done

headers=$(x86_64-w64-mingw32-objdump -p "le jeu é/backrooms.exe")
expect "libraries that are not part of Windows" OpenAL32.dll "$(sed -n 's/.*DLL Name: //p' <<<"$headers" |
    grep -viE '^(advapi32|gdi32|iphlpapi|kernel32|msvcrt|ole32|shell32|user32|winmm|ws2_32)\.dll$')"
for wanted in '(Windows GUI)' NvOptimusEnablement AmdPowerXpressRequestHighPerformance; do
    [[ $headers == *"$wanted"* ]] || fail "backrooms.exe lacks $wanted"
done
[[ $(wrestool -x --raw --type=24 "le jeu é/backrooms.exe") == *PerMonitorV2* ]] || fail "no manifest"
wrestool -x --type=14 --name=GLFW_ICON "le jeu é/backrooms.exe" >icon.ico
expect "the icon's sizes" 6 "$(icotool -l icon.ico | wc -l)"
version=$(linux_game --version)
expect "the version information" "The Backrooms ${version#* }" "$(desktop version "le jeu é/backrooms.exe")"

unpacked() {
    WINEPATH='' wine "le jeu é/backrooms.com" "$@"
}

unpacked doctor >report.txt || fail "$(cat report.txt)"
for line in '^ok +window' '^ok +headless GL' '^ok +HRTF' '^missing ffmpeg' \
    '^ok +data +C:\\users\\Zoë 玩家\\AppData\\Roaming\\Backrooms$'; do
    grep -qE "$line" report.txt || fail "'$line' is not in: $(cat report.txt)"
done

for rules in 1 2; do
    wine "$built/state_hashes.exe" "$rules" | tr -d '\r' | diff "$tests/catalogue/rules-$rules.txt" - ||
        fail "rules $rules differ on Windows"
    run=(autoplay --seed "жёлтый 黄" --level 4 --rules "$rules" --style explore --seconds 60 --json)
    expect_same "a run" "$(linux_game "${run[@]}" -o "de Linux.rec")" "$(unpacked "${run[@]}" -o "窓から.rec")"
    expect_same "each one's verdict on the other's" "$(linux_game verify "窓から.rec" | sed 's/窓から//')" \
        "$(unpacked verify "de Linux.rec" | sed 's/de Linux//')"
done
