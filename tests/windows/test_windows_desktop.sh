#!/usr/bin/env bash
# The Windows build in its window: keys, sound, saves, a clip, and co-op with a Linux host.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/windows.sh
source "$tests/support/windows.sh"

last() {
    jq -rs --arg event "$1" "map(select(.event == \$event)) | last | $2" trace.jsonl
}

has_file() {
    compgen -G "$1" >/dev/null
}

printf '..@%030dD\n' 0 | tr 0 . >corridor.txt
printf '[general]\ndrivers=wave\n[wave]\nfile=heard.wav\n' >alsoft.ini
ALSOFT_DRIVERS=wave ALSOFT_CONF=alsoft.ini ALSOFT_LOGLEVEL=3 ALSOFT_LOGFILE=openal.log \
    launch ready play --plan corridor.txt
xdotool key w
eventually has 1 step
xdotool key Up
eventually has 2 step
xdotool sleep 0.5 key a
eventually has 1 turn
expect "two steps and a turn" "4 0" "$(last step .x) $(last turn .facing)"
xdotool key F12
eventually has_file "$videos/screenshots/*.png"
close_window
expect "runs suspended by closing" 1 "$(suspended)"
grep -q "HRTF rendering enabled" openal.log || fail "HRTF was off: $(grep -i hrtf openal.log)"
peak=$(ffmpeg -nostdin -i heard.wav -af volumedetect -f null - 2>&1 | sed -nE 's/.*max_volume: -?([0-9]+).*/\1/p')
((peak < 40)) || fail "the game was silent: $peak dB down"

launch menu play
has_continued() {
    has 1 continue || { xdotool key Return sleep 1 && false; }
}
eventually has_continued
expect "where the run goes on" 4 "$(last continue .x)"
close_window
expect "suspended runs, once it is saved over itself" 1 "$(suspended)"

# A clip is rendered by another copy of the game, which outlives this one.
linux_game autoplay --seed 7 --seconds 3 -o run.rec >/dev/null
launch ready replay run.rec --set clip_size=160x90
xdotool key v
eventually has_file "$videos/clips/.*.log"
close_window
eventually has_file "$videos/clips/*.mp4"
clip_has_ended() {
    ! compgen -G "$videos/clips/.backrooms-*" >/dev/null
}
eventually clip_has_ended
expect "the clip ($(tail -n 2 "$videos"/clips/.*.log))" "h264 aac" "$(ffprobe -v error -show_entries stream=codec_name -of csv=p=0 "$videos"/clips/*.mp4 | xargs)"

: >listening.txt
XDG_CONFIG_HOME=$PWD/linux XDG_DATA_HOME=$PWD/linux "$LINUX_GAME" serve --bind 127.0.0.1 --port 0 \
    --plan corridor.txt --password "mot de passe é" --trace served.jsonl >listening.txt 2>server.log &
eventually test -s listening.txt
host=127.0.0.1:$(sed -n '1s/.*://p' listening.txt)
refuses 1 "that port is in use" serve --bind 127.0.0.1 --port "${host#*:}"
launch ready join "$host" --bind 127.0.0.1 --name Zoë --password "mot de passe é"
has_stepped_on_the_host() {
    grep -q '"event":"step"' served.jsonl || { xdotool key w sleep 0.5 && false; }
}
eventually has_stepped_on_the_host
close_window
grep -q Zoë server.log || fail "the host never saw the name: $(cat server.log)"
"$game" join "$host" --bind 127.0.0.1 --name Zoë --password "mot de passe é" --autopilot --floors 1 \
    --record "à deux.rec" --json >bot.json
expect "a level with a Linux host" "done 2" "$(jq -r '"\(.outcome) \(.level)"' bot.json)"
linux_game verify "à deux.rec" >/dev/null
