#!/usr/bin/env bash
# A short, seeded run of each fuzzer.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/support/shell.sh"

"$tests/../tools/fuzz" "$game" -seed=1 -runs=2000 2>log.txt || fail "$(tail -40 log.txt)"
expect "fuzzers that finished" 2 "$(grep -c "Done 2000 runs" log.txt)"
