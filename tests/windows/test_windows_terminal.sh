#!/usr/bin/env bash
# The game as a terminal and as Explorer start it.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/windows.sh
source "$tests/support/windows.sh"

com=\"$(windows_path "$program")\"
exe=$(windows_path "$built/backrooms.exe")

# shows STATUS WORDS COMMAND_LINE
shows() {
    local status=0
    desktop terminal shown.txt none "$3" || status=$?
    expect "status of $3" "$1" "$status"
    grep -qF -- "$2" shown.txt || fail "'$2' is not in: $(tr -s ' ' <shown.txt)"
}

shows 0 "$(linux_game --version)" "$com --version"
shows 0 "$(linux_game --version)" "\"$exe\" --version"
shows 2 "there is no command 'Генка é'" "$com \"Генка é\""
shows 2 "there is no command 'walk'" "cmd /c cd /d \"$(windows_path "$built")\" && backrooms walk"

echo '@..D' | tee plan.txt >before.txt
shows 1 "which this command reads" "cmd /c \"$com autoplay --plan /dev/stdin -o plan.txt <plan.txt\""
shows 1 "which this command reads" "cmd /c \"$com level --plan plan.txt >>plan.txt\""
cmp plan.txt before.txt

: >trace.jsonl
desktop terminal shown.txt ctrl-c "$com play --seed 1 --size 320x180 --trace trace.jsonl" &
game_process=$!
eventually has 1 ready
touch shown.txt.go
wait_for "$game_process" || fail "Ctrl-C did not end it cleanly"
expect "runs suspended by Ctrl-C" 1 "$(suspended)"

launch ready play --seed 2
desktop log-off
wait_for "$game_process"
expect "runs suspended by logging off too" 2 "$(suspended)"

echo "not one" >"cassé 玩.rec"
desktop double-click "$exe" "$(windows_path "cassé 玩.rec")" &
clicked=$!
has_box() {
    desktop message-box >box.txt
}
eventually has_box
grep -qF "cassé 玩.rec is not a recording" box.txt || fail "the box says: $(cat box.txt)"
status=0
wait_for "$clicked" || status=$?
expect "status after the box" 1 "$status"

# Dropped on the program, a recording plays. Escape then ends a replay, where the menu would stay.
linux_game autoplay --seed 7 --seconds 30 -o "une partie.rec" >/dev/null
desktop double-click "$exe" "$(windows_path "une partie.rec")" &
game_process=$!
focus_window
expect "windows, with no console among them" 1 "$(xdotool search --onlyvisible --name . | wc -l)"
leave_replay() {
    has_ended "$game_process" || { xdotool key Escape sleep 1 && false; }
}
eventually leave_replay
wait_for "$game_process" || fail "the replay did not end cleanly"
