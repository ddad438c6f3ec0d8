# shellcheck shell=bash
# Sourced by the shell tests, which then run in a scratch folder with no display.
set -euo pipefail
game=$(realpath "$1")
# shellcheck disable=SC2034
tests=$(realpath "$(dirname "$0")")
scratch=$(mktemp -d)
started=()
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data
unset DISPLAY WAYLAND_DISPLAY

clean_up() {
    if ((${#started[@]} > 0)); then
        kill "${started[@]}" 2>/dev/null || true
        wait
    fi
    rm -rf "$scratch"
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

# refuses STATUS WORDS ARGS...: the game exits so, with one line of error that holds the words.
refuses() {
    local wanted=$1 words=$2 status=0
    shift 2
    "$game" "$@" >out.txt 2>error.txt || status=$?
    expect "status of $* ($(cat error.txt))" "$wanted" "$status"
    expect "lines of error from $* ($(cat error.txt))" 1 "$(wc -l <error.txt)"
    grep -qF -- "$words" error.txt || fail "$*: '$words' is not in: $(cat error.txt)"
}

# eventually COMMAND...: waits until it succeeds, however slow the machine.
eventually() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never true: $*"
        sleep 0.05
    done
}

png_size() {
    od -An -j16 -N8 --endian=big -tu4 "$1" | xargs
}
