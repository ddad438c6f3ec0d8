#!/usr/bin/env bash
# The include rule catches what it should.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

cp -r "$tests/../src" src
echo '#include "sim/sim.h"' >src/view/planted.c
echo '#include <GLFW/glfw3.h>' >src/render/cpu/planted.c
echo '#include <render/gl/target.h>' >src/art/planted.h
echo '#include "platform/win32/wide.h"' >src/platform/planted.c
if "$tests/../tools/check-includes" src 2>faults.txt; then
    fail "the planted includes passed"
fi
expect "faults" "art/planted.h platform/planted.c render/cpu/planted.c view/planted.c" "$(cut -d: -f1 faults.txt | sort | xargs)"

rm src/platform/planted.c src/view/planted.c src/render/cpu/planted.c src/art/planted.h
"$tests/../tools/check-includes" src
echo '#include "world/replica.h"' >>src/world/grid.c
if "$tests/../tools/check-includes" src 2>faults.txt; then
    fail "the planted cycle passed"
fi
grep -q world/replica faults.txt || fail "the cycle is not named: $(cat faults.txt)"
