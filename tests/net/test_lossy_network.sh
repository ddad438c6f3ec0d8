#!/usr/bin/env bash
# test_lossy_network.sh GAME [FLOORS [SERVE ARGS]]: four autopilots, one of them late, go down through a relay
# that adds 150 ms there and back, jitter and 5% loss each way, and flips, repeats and injects datagrams.
# tools/coop-trial runs it at length.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/serving.sh
source "$tests/support/serving.sh"

floors=${2:-2}
(($# > 1)) || set -- "" "" --seed 16045690984833335027
password="correct horse"
serve --password "$password" --trace server.jsonl "${@:3}"
"$helpers/relay" "$port" capture.bin "${DELAY_MS:-75}" 25 5 20 >relay.txt &
relay=$!
eventually test -s relay.txt

clients=()
join() {
    "$game" join "$password@127.0.0.1:$(cat relay.txt)" --autopilot --name "$1 of Łódź 玩家" --floors "$floors" --seconds 500 \
        --record "$1.rec" --json >"$1.json" &
    clients+=($!)
}
has_walked() {
    test -e server.jsonl && (($(grep -c '"step"' server.jsonl) >= $1))
}
for name in Ann Bo Cy; do
    join "$name"
done
eventually has_walked 12
join Di
eventually compgen -G 'data/backrooms/served/*.run' >/dev/null
cp data/backrooms/served/*.run first.run
for client in "${clients[@]}"; do
    patience=800 wait_for "$client" || fail "a client failed: $(cat server.log)"
done
read -ra status <"/proc/$server_process/stat"
stop "$server_process"
stop "$relay"
expect "joins, and who was dropped or refused" "4 0" "$(grep -c ' joined ' server.log) $(grep -cE 'dropped|refused|silent' server.log || true)"
cat ./*.json
jq -s --argjson used $((status[13] + status[14])) --argjson hertz "$(getconf CLK_TCK)" -c \
    '{server_percent_of_a_core: (1000 * $used / $hertz / (.[-1].tick / 60) | round / 10)}' server.jsonl

"$helpers/wiretap" capture.bin first.run "$password" {Ann,Bo,Cy,Di}.rec | tee tapped.jsonl
expect "clients under 5 kB/s, with headers and both ways" 4 \
    "$(jq -s 'map(select(.lost > 0 and .flipped * .repeated * .injected > 0 and .down < 4000 and .down + .up < 5000)) | length' tapped.jsonl)"
expect "recordings whose chunks were checked" 4 "$(jq -s 'map(select(.recording and .chunks > 0)) | length' tapped.jsonl)"
[[ ${3:-} != --level ]] || exit 0
expect "levels gone down" "$(jq -nc "[range(4) | $floors]")" "$(jq -sc 'map(.level - .first_level)' ./*.json)"

# A second into level 2, all are far from its door. The late one's recording counts from later.
tick=$(jq -s 'map(select(.event == "level"))[0].tick + 60' server.jsonl)
pose=$(jq -rs 'map(select(.event == "door" and .level == 2))[0] | "\(.x + 0.5),\(.y + 0.5),\(.facing + 20)"' server.jsonl)
for name in Ann Di; do
    at=$(jq "select(.recording == \"$name.rec\") | ($tick - .joined_at) / 60" tapped.jsonl)
    "$game" shot --replay "$name.rec" --at "$at" --pose "$pose" --no-hud --size 320x180 --renderer cpu -o "$name.png"
done
(($(wc -c <Ann.png) > 20000)) || fail "the room is blank"
cmp Ann.png Di.png || fail "two clients draw different rooms"
"$game" verify Di.rec | grep -q "co-op run, so it has no seed" || fail "the late recording is not whole"
"$game" capture Di.rec --to 0.5 --fps 4 --size 160x90 -o late.mp4 2>/dev/null
expect "streams filmed" "audio video" "$(ffprobe -v error -show_entries stream=codec_type -of csv=p=0 late.mp4 | grep -v data | sort | xargs)"
