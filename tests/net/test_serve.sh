#!/usr/bin/env bash
# A real server on loopback: its messages, the peers that it drops, and its restarts.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/serving.sh
source "$tests/support/serving.sh"

refuses 2 "the host's address" join
refuses 2 "port from 1 to 65535" join 127.0.0.1:70000 --autopilot
refuses 2 "1 to 16 characters" join 127.0.0.1 --name "A name that is far too long"
refuses 2 "at most 128 bytes" serve --password "$(printf '%0200d' 0)"
refuses 2 "go with --autopilot" join 127.0.0.1 --floors 1

# Long enough that no one reaches the door.
awk 'BEGIN { for (y = 0; y < 41; y++) { row = ""; for (x = 0; x < 200; x++)
    row = row (y == 0 && x < 3 ? substr("@.C", x + 1, 1) : y == 40 && x == 199 ? "D" : y % 2 && x != (y % 4 == 1 ? 199 : 0) ? "#" : "."); print row } }' >long.txt
serve --password swordfish --plan long.txt --trace server.jsonl
refuses 1 "127.0.0.1:$port: that port is in use" serve --bind 127.0.0.1 --port "$port"
refuses 1 "another copy of the game is using" serve --bind 127.0.0.2 --port "$port" --plan long.txt
refuses 1 "that port is in use" host --bind 127.0.0.1 --port "$port"
refuses 1 "the password is wrong" join "127.0.0.1:$port" --autopilot --password swordfis
refuses 1 "the password is wrong" join 127.0.0.1 --port "$port"

declare -A clients
join() {
    "$game" join "127.0.0.1:$port" --autopilot --password swordfish --name "$1" --trace "$1.jsonl" >/dev/null 2>"$1.log" &
    clients[$1]=$!
    eventually grep -qs "\"enter\".*\"$1\"" "$1.jsonl"
}
# lost NAME WORDS
lost() {
    local status=0
    wait_for "${clients[$1]}" || status=$?
    expect "status of $1" 1 "$status"
    grep -qF "$2" "$1.log" || fail "'$2' is not in: $(cat "$1.log")"
}
steps() {
    grep -c '"step".*"Ann"' server.jsonl || true
}
has_walked() {
    (($(steps) >= $1))
}

join Ann
for way in "malformed:malformed packet" "oversized:oversized packet" "flood:sending too much"; do
    told=$("$helpers/rogue" "$port" "${way%%:*}") || fail "the server put up with ${way%%:*}"
    [[ $told == *"${way#*:}"* ]] || fail "${way%%:*} was told: $told"
    eventually has_walked $(($(steps) + 2))
done
head -c 3000 /dev/urandom >"/dev/udp/127.0.0.1/$port"
for name in Bo Cy Di; do
    join "$name"
done
refuses 1 "the game is full" join "127.0.0.1:$port" --autopilot --password swordfish
expect "Ann's comings and goings" 1 "$(grep -c '^Ann ' server.log)"

stop "$server_process"
for name in Ann Bo Cy Di; do
    lost "$name" "the host has closed the game"
done
left=$(jq -sc 'map(select(.event == "step" and .name == "Ann"))[-1]' server.jsonl)
serve --password swordfish --plan long.txt
logged "resumed the run on level 1" || fail "no run was resumed: $(cat server.log)"
mv Ann.jsonl before.jsonl
join Ann
expect "where Ann came back" true "$(jq -s --argjson left "$left" \
    'map(select(.event == "enter"))[0] | .tick > $left.tick and .y == $left.y and (.x - $left.x | fabs) <= 1' Ann.jsonl)"

kill -9 "$server_process"
wait_for "$server_process" 2>/dev/null || true
saved=$(echo data/backrooms/served/*.run)
cp "$saved" whole.run
head -c 200 whole.run >"$saved"
lost Ann "the host was lost"
serve --plan long.txt
logged "set aside as" || fail "a damaged run was not set aside"
stop "$server_process"
printf 'BACKSRV\n\377\000\000\000' >"$saved"
refuses 1 "newer version" serve --bind 127.0.0.1 --port "$port" --plan long.txt
expect "size of the newer run" 12 "$(wc -c <"$saved")"

cp "$tests/samples/served-1.run" "data/backrooms/served/port-$port.run"
serve
logged "resumed the run on level 3" || fail "the sample was not resumed: $(cat server.log)"
stop "$server_process"
"$game" verify "$tests/samples/coop-2.rec" >/dev/null
