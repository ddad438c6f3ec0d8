# shellcheck shell=bash
# Sourced after shell.sh by the tests of the Windows build: its user's own folders, and its desktop.
: "${game:?}" "${program:?}" "${tests:?}" "${LINUX_GAME:?is the native game, which tools/test names}"
# shellcheck source=tests/support/trace.sh
source "$tests/support/trace.sh"

# The native game keeps these, and the Windows one finds its folders by itself.
linux_game() {
    XDG_CONFIG_HOME=$PWD/linux XDG_DATA_HOME=$PWD/linux "$LINUX_GAME" "$@"
}
unset XDG_CONFIG_HOME XDG_DATA_HOME
export DISPLAY=$WINE_DISPLAY
built=$(dirname "$program")
user=$WINEPREFIX/drive_c/users/$USER
saves=$user/AppData/Roaming/Backrooms
videos="$user/Videos/The Backrooms"
rm -rf "$saves" "$videos"
mkdir "mes parties é 玩"
cd "mes parties é 玩" || exit

# See windows/desktop_actions.c.
desktop() {
    wine "$built/desktop_actions.exe" "$@"
}

windows_path() {
    realpath -m "$1" | sed 's|^|Z:|; s|/|\\|g'
}

find_window() {
    window=$(xdotool search --onlyvisible --name '^The Backrooms$')
}

focus_window() {
    eventually find_window
    xdotool windowactivate --sync "$window"
}

# launch FIRST_EVENT ARGS...
launch() {
    : >trace.jsonl
    "$game" "${@:2}" --size 320x180 --trace trace.jsonl --set reduce_flashes=on --set pause_on_focus_loss=off &
    game_process=$!
    eventually has 1 "$1"
    focus_window
}

ask_to_close() {
    has_ended "$game_process" || { xdotool key alt+F4 sleep 0.5 && false; }
}

close_window() {
    eventually ask_to_close
    wait_for "$game_process" || fail "the game did not exit cleanly"
}

# How many runs are suspended.
suspended() {
    find "$saves" -path '*/suspended/*.run' | wc -l
}
