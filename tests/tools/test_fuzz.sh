#!/usr/bin/env bash
# A short, seeded run of each fuzzer. Mutations from compared values would follow the addresses in
# memory, and reloads the clock, so that no two runs were the same.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

FUZZ_FOLDER=$PWD "$tests/../tools/fuzz" -seed=1 -runs=2000 -use_cmp=0 -reload=0
for source in "$tests"/fuzz/fuzz_*.c; do
    name=$(basename "${source##*/fuzz_}" .c)
    grep -q "Done 2000 runs" "$name.log" || fail "the $name fuzzer did not finish"
done
