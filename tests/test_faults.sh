#!/usr/bin/env bash
# The comparison can fail: faults are planted in the shaders, and each must be caught.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/support/shell.sh"

# The pillar hides part of a fitting.
plan='<b>"a" & room.txt'
printf '%s\n' '#..o..o.#' '@..#.o..D' '#.o...o.#' >"$plan"
scene=(--plan "$plan" --pose '0.6,1.3,82' --size 480x270 --json)

# plant FILE SED_SCRIPT
plant() {
    rm -rf planted
    mkdir planted
    sed "$2" "$tests/../shaders/$1" >"planted/$1"
    ! cmp -s "$tests/../shaders/$1" "planted/$1" || fail "'$2' no longer changes $1"
}

# catches FILE SED_SCRIPT [JQ_TEST]
catches() {
    plant "$1" "$2"
    refuses 1 "differ beyond tolerance" compare "${scene[@]}" --shaders planted
    expect "'$2' in $(cat out.txt)" true "$(jq "${3:-.share_over_2 > 0.001} and (.pass | not)" out.txt)"
}

catches wall.frag 's/(hash & 256u) != 0u/false/'
catches finish.glsl 's/return left \* left;/return left * sqrt(left);/'
catches sprite.frag 's/slope_at(gl_FragCoord.xy)/gl_FragCoord.xy * frame.inverse_centre - 1.0/'
catches sprite.frag 's/discard;//'
catches frame.glsl 's/(pixel - frame.centre)/(pixel + vec2(0.5, 0.0) - frame.centre)/' '.face_errors > 0'

# What is no fault: hardware that blends mip levels in as few as sixteen steps.
plant frame.glsl '$ a #define textureLod(image, at, level) textureLod(image, at, floor((level) * 16.0) / 16.0)'
"$game" compare "${scene[@]}" --shaders planted --out page >out.txt
grep -qF '<h2>&#60;b&#62;&#34;a&#34; &#38; room.txt</h2>' page/index.html || fail "the name is not escaped"

plant finish.glsl '5 s/float/flot/'
refuses 1 "finish.glsl:5" compare "${scene[@]}" --shaders planted
refuses 1 nowhere compare "${scene[@]}" --shaders nowhere
refuses 2 "--suite does not go with --seed" compare --suite --seed 1
