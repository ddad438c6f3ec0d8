# shellcheck shell=bash
# Sourced by the shell tests, which then run in a scratch folder with no display.
set -euo pipefail
shopt -s inherit_errexit
game=$(realpath "$1")
# shellcheck disable=SC2034
tests=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
scratch=$(mktemp -d)
# The seconds that `eventually` waits for.
patience=${PATIENCE:-240}
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data
unset DISPLAY WAYLAND_DISPLAY

# The Windows build runs under Wine, on the screen that tools/with-wine has made.
on_windows() {
    [[ $program == *.com ]]
}
program=$game
if on_windows; then
    game=$scratch/windows-game
    printf '#!/usr/bin/env bash\nDISPLAY=%q exec wine %q "$@"\n' "$WINE_DISPLAY" "$program" >"$game"
    chmod +x "$game"
fi

# A sanitizer's report fails the test wherever it comes from. Its exit status alone would be lost in
# a command substitution or a background process, or be taken for the game's own status 1.
reports=$(mktemp -d)
for options in {A,UB,T}SAN_OPTIONS; do
    export "$options=log_path='$reports/report':exitcode=66:${!options:-}"
done

# Only jobs that still run: the id of one that has ended may by now be another test's.
signal_jobs() {
    local job
    for job in $(jobs -rp); do
        kill "-$1" "$job" 2>/dev/null || true
    done
}

clean_up() {
    signal_jobs TERM
    local deadline=$((SECONDS + 60))
    while [[ -n $(jobs -rp) ]] && ((SECONDS < deadline)); do
        sleep 0.05
    done
    signal_jobs KILL
    wait
    local reported
    reported=$(find "$reports" -type f -exec cat {} +)
    rm -rf "$scratch" "$reports"
    [[ -z $reported ]] || fail "$reported"
}
trap clean_up EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT EXPECTED ACTUAL
expect() {
    [[ $2 == "$3" ]] || fail "$1: expected '$2', got '$3'"
}

# expect_same WHAT ONE OTHER: for two outputs, which would also be equal if both commands failed.
expect_same() {
    [[ -n $2 ]] || fail "$1: there is no output"
    expect "$@"
}

# Sets `commands` to the subcommands that --help lists.
list_commands() {
    mapfile -t commands < <("$game" --help | sed -nE 's/^  ([a-z]+)  .*/\1/p')
    local known
    for known in play host join serve level shot compare autoplay replay verify capture bench doctor; do
        [[ " ${commands[*]} " == *" $known "* ]] || fail "--help does not list $known"
    done
}

# refuses STATUS WORDS ARGS...: the game exits so, with one line of error that holds the words.
refuses() {
    local wanted=$1 words=$2 status=0
    shift 2
    "$game" "$@" >out.txt 2>error.txt || status=$?
    # A slow machine shows a capture's progress first.
    sed -i '/ a second .* left$/d' error.txt
    expect "status of $* ($(cat error.txt))" "$wanted" "$status"
    expect "lines of error from $* ($(cat error.txt))" 1 "$(wc -l <error.txt)"
    grep -qF -- "$words" error.txt || fail "$*: '$words' is not in: $(cat error.txt)"
}

# eventually COMMAND...: waits until it succeeds, however slow the machine.
eventually() {
    local deadline=$((SECONDS + patience))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never true: $*"
        sleep 0.05
    done
}

has_ended() {
    ! jobs -rp | grep -x "$1" >/dev/null
}

# wait_for PROCESS: its exit status. Unlike `wait`, it fails by name on a job that never ends.
wait_for() {
    eventually has_ended "$1"
    wait "$1"
}

# preload LIBRARY...: from now on the game, and nothing else, runs with these.
preload() {
    unloaded_game=${unloaded_game:-$game}
    game=$scratch/preloaded-game
    # shellcheck disable=SC2016
    printf '#!/usr/bin/env bash\nLD_PRELOAD=%q ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 exec %q "$@"\n' \
        "$*" "$unloaded_game" >"$game"
    chmod +x "$game"
}

# Other versions of libraries, which tools/test installs. Without one, the test ends as skipped.
other_libraries=$tests/../build/libraries
need_library() {
    [[ -e $other_libraries/$1 ]] || { echo "skipped: there is no $1" && exit 77; }
}

png_size() {
    od -An -j16 -N8 --endian=big -tu4 "$1" | xargs
}
