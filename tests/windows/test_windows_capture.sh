#!/usr/bin/env bash
# Pictures, films and their sound, from the Windows build and a Windows ffmpeg.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/windows.sh
source "$tests/support/windows.sh"

"$game" compare --suite --size 320x180 --json >suite.json || fail "$(grep -v '"pass":true' suite.json)"
(($(grep -c '"pass":true' suite.json) > 100)) || fail "the suite is short"

# Each of these means something to cmd.exe or to a program's own parser.
name="-é 玩 & %PATH% ^ (it's).mp4"
printf '#####\n#S..#\n###.#\n#@..D\n' >plan.txt
"$game" autoplay --plan plan.txt --style idle --seconds 2 -o run.rec >/dev/null
"$game" capture run.rec --size 160x90 --fps 10 --loudness -20 -o "$name"
expect "the film" "h264 aac" "$(ffprobe -v error -show_entries stream=codec_name -of csv=p=0 "./$name" | xargs)"
loudness=$(ffmpeg -nostdin -i "./$name" -af ebur128 -f null - 2>&1 | awk '$1 == "I:" { print $2 }')
expect "a loudness of $loudness" 1 "$(awk -v lufs="$loudness" 'BEGIN { print (lufs > -23 && lufs < -18) }')"

small=(capture run.rec --size 64x36 --fps 10 --to 1)
"$game" "${small[@]}" -o file.y4m
"$game" "${small[@]}" -o - | cmp - file.y4m || fail "the standard output is not binary"

# ffmpeg is found beside the game, and never in the current folder.
mkdir beside
cp "$built"/{backrooms.{com,exe},OpenAL32.dll} beside
cp "${WINEPATH#Z:}/ffmpeg.exe" .
WINEPATH='' refuses 1 "ffmpeg is not installed" "${small[@]}" -o x.mp4
mv ffmpeg.exe beside
WINEPATH='' wine beside/backrooms.com "${small[@]}" -o beside.mp4
[[ -s beside.mp4 ]] || fail "no film came of the ffmpeg beside the game"
refuses 1 "ffmpeg failed with status" "${small[@]}" --codec no_such_encoder -o x.mp4

deep=$(printf 'a folder with a long name %d/' {1..12})
"$game" compare --size 32x18 --out "$deep" >/dev/null
expect "a picture past MAX_PATH" "32 18" "$(png_size "$deep/gpu.png")"
refuses 1 "also writes" shot --renderer cpu --size 8x8 -o new.png --depth NEW.PNG
refuses 1 "this command reads" shot --renderer cpu --size 8x8 --replay run.rec -o '.\RUN.REC'
"$game" level -o NUL
expect "what was left lying about" "" "$(find . -name '.backrooms-*' -o -name x.mp4 -o -name NUL)"
