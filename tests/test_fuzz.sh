#!/usr/bin/env bash
# A short, seeded run of the fuzzer.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/support/shell.sh"

"$tests/../tools/fuzz" "$game" -seed=1 -runs=2000 2>log.txt || fail "$(tail -40 log.txt)"
grep -q "Done 2000 runs" log.txt || fail "the fuzzer did not finish"
