#!/usr/bin/env bash
# A real server on loopback: invites, a fake router, IPv6, tokens across restarts, and names.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/serving.sh
source "$tests/support/serving.sh"

printf '@%0200dD\n' 0 | tr 0 . >corridor.txt

invite() {
    eventually grep -q '^invite ' listening.txt
    sed -n 's/^invite //p' listening.txt
}

# seat_of ACCOUNT NAME ADDRESS [ARGS...]: joins for a moment, and prints the name and seat that it got.
seat_of() {
    XDG_CONFIG_HOME=$PWD/$1 "$game" join "$3" --name "$2" --autopilot --seconds 0.1 --json "${@:4}" |
        jq -r '"\(.name) \(.player)"'
}

serve --plan corridor.txt --invite
first=$(invite)
[[ $first =~ ^[0-9a-z]{26}@127.0.0.1:$port$ ]] || fail "the invite is $first"
expect "who may read the secrets" 600 "$(stat -c %a config/backrooms/coop-secrets.json)"
refuses 1 "the password is wrong" join "127.0.0.1:$port" --autopilot
refuses 2 "--password does not go with it" join "$first" --password x
refuses 2 "U+202E" join "$first" --name $'Ann\u202e'
# shellcheck disable=SC2016,SC1112
odd='"%s$(x)\玩’'
expect "a first seat" "Генка 0" "$(seat_of one Генка " $first"$'\r')"
expect "the same name from elsewhere" "Генка 2 1" "$(seat_of two Генка "$first")"
expect "a name that is not code" "$odd 2" "$(seat_of three "$odd" "$first" --trace odd.jsonl)"
expect "that name in a trace" "$odd" "$(jq -rs 'map(select(.event == "connect"))[0].name' odd.jsonl)"
logged "$odd joined" || fail "the log lacks the name: $(cat server.log)"

stop "$server_process"
serve --plan corridor.txt --invite
expect "the invite on another evening" "$first" "$(invite)"
expect "the second owner, back first" "Генка 2 1" "$(seat_of two Генка "$first")"
expect "the first owner" "Генка 0" "$(seat_of one Генка "$first")"
for _ in 1 2 3 4 5; do
    refuses 1 "the password is wrong" join "x@127.0.0.1:$port" --autopilot
done
# On a slow machine, a guess or two may have been forgiven meanwhile.
is_limited() {
    [[ $("$game" join "x@127.0.0.1:$port" --autopilot 2>&1) == *"too many wrong passwords"* ]]
}
eventually is_limited
stop "$server_process"

# A run from the release has names and no owners, and is saved again with them.
cp "$tests/samples/0.1.0/served.run" "data/backrooms/served/port-$port.run"
owner=Ann
serve
claimed=$(seat_of two "$owner" "127.0.0.1:$port")
expect "the first to claim a name" "Ann 1" "$claimed"
stop "$server_process"
expect "its new format" 3 "$("$game" info "data/backrooms/served/port-$port.run" --json | jq .format)"
serve
[[ $(seat_of one "$owner" "127.0.0.1:$port") == "$owner 2 "* ]] || fail "a second claim took the seat"
expect "its owner" "$claimed" "$(seat_of two "$owner" "127.0.0.1:$port")"
stop "$server_process"

if grep -q '^0*1 ' /proc/net/if_inet6; then
    serve --bind ::1 --plan corridor.txt --password 'a@b' --invite
    expect "an invite over IPv6" "a@b@[::1]:$port" "$(invite)"
    expect "joining it" "Генка 0" "$(seat_of one Генка "$(invite)")"
    expect "a bare address" "Генка 0" "$(seat_of one Генка ::1 --port "$port" --password 'a@b' --bind '[::1]')"
    stop "$server_process"
fi

# asks_router PUBLIC_IP FAULT WORDS: sets `said` to what the router was asked.
asks_router() {
    : >router.txt
    : >server.log
    "$helpers/fake_router" "$1" "$2" >router.txt &
    local router=$!
    eventually test -s router.txt
    serve --plan corridor.txt --invite --upnp --router "$(head -1 router.txt)"
    offered=$(invite)
    stop "$server_process"
    stop "$router"
    logged "$3" || fail "'$3' is not in: $(cat server.log)"
    said=$(tail -n +2 router.txt | xargs)
}

asks_router 203.0.113.9 0 "the router has opened UDP port $port"
expect "the invite through the router" "${first%@*}@203.0.113.9:$port" "$offered"
expect "what it was asked" "added $port UDP $port 127.0.0.1 3600 deleted $port UDP" "$said"
asks_router 203.0.113.9 725 "has opened"
[[ $said == "refused "*" added $port UDP $port 127.0.0.1 0 deleted"* ]] || fail "with no leases: $said"
asks_router 203.0.113.9 718 "another machine has that port"
expect "the invite when it refuses" "$first" "$offered"
[[ $said != *deleted* ]] || fail "another machine's port was taken from it"
asks_router 100.64.1.2 0 "behind another router"
asks_router '<script>' 0 "not connected"

serve --plan corridor.txt --invite --upnp --public friend.test
expect "--public" "${first%@*}@friend.test:$port" "$(invite)"
logged "listens on this machine alone" || fail "a game on loopback searched for a router"
stop "$server_process"
refuses 1 "no hosted run to continue" host --continue --bind 127.0.0.1 --port 0
