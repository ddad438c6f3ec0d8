#!/usr/bin/env bash
# A host in the real window: the invite goes to the clipboard and lets a friend in, who gets a ping.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/desktop.sh
source "$tests/support/desktop.sh"

printf '@%0200dD\n' 0 | tr 0 . >corridor.txt
command=host launch start --plan corridor.txt --bind 127.0.0.1 --port 0 --invite --name Генка \
    --set reduce_flashes=off --set show_seed=off >listening.txt
eventually has 1 ready
xdotool key c
has_invite() {
    [[ $(xclip -o -selection clipboard 2>/dev/null) =~ ^[0-9a-z]{26}@127.0.0.1:[0-9]+$ ]]
}
eventually has_invite
invite=$(xclip -o -selection clipboard)
! grep -qF "${invite%@*}" trace.jsonl || fail "the trace holds the password"

XDG_CONFIG_HOME=$PWD/friend "$game" join "$invite" --autopilot --name 玩家 --seconds 100 --trace friend.jsonl >/dev/null &
friend=$!
has_been_pinged() {
    xdotool key f
    grep -qs '"event":"ping"' friend.jsonl
}
eventually has_been_pinged
kill "$friend"
close_window
compgen -G 'data/backrooms/hosted/*.run' >/dev/null || fail "closing the window did not save the run"

command=host launch start --continue --bind 127.0.0.1 --port 0 --name Генка \
    --set reduce_flashes=off >listening.txt
grep -qF "invite ${invite%@*}@" listening.txt || fail "the continued run has lost its invite"
refuses 1 "the password is wrong" join "127.0.0.1:$(sed -n '1s/.*://p' listening.txt)" --autopilot
close_window
