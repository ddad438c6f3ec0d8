# shellcheck shell=bash
# Sourced after shell.sh: the game's server, on loopback only.
: "${game:?}"
# shellcheck disable=SC2034
helpers=$(dirname "$game")

# serve ARGS...: sets server_process and port, and adds its log to server.log.
serve() {
    : >listening.txt
    "$game" serve --bind 127.0.0.1 --port "${port:-0}" "$@" >listening.txt 2>>server.log &
    # shellcheck disable=SC2034
    server_process=$!
    eventually test -s listening.txt
    port=$(sed -n '1s/.*://p' listening.txt)
}

# stop PROCESS: it must end cleanly.
stop() {
    kill "$1"
    wait_for "$1" || fail "process $1 did not end cleanly: $(cat server.log)"
}

logged() {
    grep -qF -- "$1" server.log
}
