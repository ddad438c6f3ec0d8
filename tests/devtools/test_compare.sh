#!/usr/bin/env bash
# compare as a test runner: scenes files, filters, goldens, JUnit, sweeps and the search.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

small=(--size 96x54 --json)
xpath() { xmllint --xpath "$1" results.xml; }
measures() { jq -c '[.width, .height, .psnr, .max_error, .worst_block, .pass]' "$@"; }
# The command in that key, with the Windows game named as this shell can run it.
command_in() {
    jq -r ".$2" "$1" | if on_windows; then sed "s|'Z:[^']*\.com'|$game|"; else cat; fi
}
# reproduces JSON KEY: that command of the one scene there gives the same measures.
reproduces() {
    expect_same "$(jq -r ".$2" "$1")" "$(measures "$1")" \
        "$(bash -c "$(command_in "$1" "$2") --json" 2>/dev/null | measures || true)"
}

mkdir -p "my scenes/a b" planted "$XDG_CONFIG_HOME/backrooms"
printf '%s\n' '#..o..o.#' '@..#.o..D' '#.o...o.#' >"my scenes/a b/room.txt"
sed 's/return left \* left;/return 0.9 * left * left;/' "$tests/../shaders/finish.glsl" >planted/finish.glsl
# A list of scenes, and the commands that it prints, must not depend on this.
echo 'fov = 110' >"$XDG_CONFIG_HOME/backrooms/settings.ini"
odd="../<b>&\"é*\$(touch made)"

a_scenes_file_as_people_save_it() {
    printf '%s\n' "near --plan 'a b/room.txt' --pose 0.6,1.3,82 --set brightness=150" \
        "'$odd' --plan 'a b/room.txt' --size 64x48 --at 0.3" >"my scenes/clean.txt"
    printf '\xef\xbb\xbf# Mine\r\n\r\n  near\t--plan "a b/room.txt" --pose 0.6,1.3,82 --set brightness=150 # x\r\n \r\n%s' \
        "'$odd' --plan a\\ b/room.txt --size=64x48 --at 0.3" >"my scenes/saved.txt"
    "$game" compare --scenes "my scenes/clean.txt" "${small[@]}" >clean.json
    "$game" compare --scenes "my scenes/saved.txt" "${small[@]}" --junit results.xml --out report >saved.json
    expect_same "the saved file" "$(jq -c 'del(.cpu_ms)' clean.json)" "$(jq -c 'del(.cpu_ms)' saved.json)"
    expect "sizes" "96 64" "$(jq .width saved.json | xargs)"
    expect "the name in XML" "$odd" "$(xpath 'string(//testcase[2]/@name)')"
    expect "passes in XML" "2 0" "$(xpath 'concat(//testsuite/@tests, " ", count(//failure))')"
    expect "the report's files" 9 "$(find report -type f | wc -l)"
    tail -1 saved.json >one.json
    reproduces one.json reproduce
}

# bad_file TEXT WORDS
bad_file() {
    printf '%b' "$1" >bad.txt
    refuses 1 "$2" compare --scenes bad.txt
}

bad_input_is_named() {
    bad_file '# Nothing\n' "bad.txt has no scenes"
    bad_file 'a\r\n\r\nb --fov 3' "bad.txt, line 3: b has no option --fov"
    bad_file 'a --plan my plan.txt' "does not expect 'plan.txt'"
    bad_file 'a --plan "b' "a quote is never closed"
    bad_file '--seed 1' "begins with the scene's name"
    bad_file 'Hall\nhall' "line 2: an earlier scene is named 'Hall'"
    bad_file 'a\033b' "no control character"
    bad_file '\xff\xfea\0' "UTF-8"
    bad_file '# backrooms scenes 2\na' "newer"
    refuses 1 "matches none" compare --suite --filter 'no-such-*'
    refuses 2 "--update needs --golden" compare --suite --update
    refuses 2 "go by names" compare --golden golden
    refuses 2 "--suite does not go with --scenes" compare --suite --scenes bad.txt
    refuses 2 "need --sweep" compare --every 2
    refuses 1 "same file" compare --scenes "my scenes/clean.txt" --junit "my scenes/a b/room.txt"

    printf 'gone --plan gone.txt\nwall --plan "my scenes/a b/room.txt" --pose 3.5,1.5,0\nfine --place plain\n' >bad.txt
    refuses 1 "2 of 3 failed; 2 could not be drawn" compare --scenes bad.txt "${small[@]}" --junit results.xml
    expect "the errors" 2 "$(xpath 'count(//error[contains(@message, "gone.txt") or contains(@message, "inside a wall")])')"
}

goldens_catch_what_both_renderers_share() {
    local list=(compare --scenes "my scenes/clean.txt" "${small[@]}" --golden golden)
    refuses 1 "2 without a matching golden" "${list[@]}" --junit results.xml
    [[ $(xpath 'string(//failure/@message)') == *"no golden"*near.png* ]] || fail "$(cat results.xml)"
    "$game" "${list[@]}" --update >/dev/null
    expect "goldens" 2 "$(find golden -type f | wc -l)"
    refuses 1 "2 of 2 failed; 2 without" "${list[@]}" --set fov=74
    tail -1 out.txt >one.json
    reproduces one.json reproduce
    [[ ! -e made ]] || fail "a name was run as a command"

    list+=(--filter near)
    refuses 1 "golden" "${list[@]}" --size 64x36
    grep -qF "near.png is 96x54, and not 64x36" out.txt || fail "$(cat out.txt)"
    # A driver's own picture is the one that its GPU is held to, until it is no longer needed.
    mkdir golden/llvmpipe
    "$game" shot --renderer cpu --place plain --size 96x54 -o golden/llvmpipe/near.png
    refuses 1 "golden" "${list[@]}"
    grep -qE "GPU's picture differs from golden.+llvmpipe.+near.png" out.txt || fail "$(cat out.txt)"
    "$game" "${list[@]}" --update >/dev/null
    refuses 1 "differ beyond tolerance" "${list[@]}" --update --shaders planted
    [[ ! -e golden/llvmpipe/near.png ]] || fail "a failing or needless picture is kept"
    head -c 200 golden/near.png >cut.png && mv cut.png golden/near.png
    refuses 1 "golden" "${list[@]}"
    grep -qF "not a whole PNG" out.txt || fail "$(cat out.txt)"
}

a_filtered_scene_of_the_suite_is_the_same() {
    "$game" compare --suite --filter 'rooms-[fsh][ala]*' "${small[@]}" >all.json
    expect "scenes" "rooms-hall rooms-failing rooms-flicker" "$(jq -r .scene all.json | xargs)"
    tail -1 all.json >one.json
    reproduces one.json reproduce
}

a_sweep_reports_its_worst_moments() {
    "$game" autoplay --plan "my scenes/a b/room.txt" --seconds 1.5 -o "a run.rec" >/dev/null
    "$game" compare --sweep "a run.rec" --every 0.25 --size 96x54 --out swept >out.txt
    expect "moments" "at-0.000 at-0.250 at-0.500 at-0.750 at-1.000 at-1.250 at-1.500" "$(grep -o '^at-[0-9.]*' out.txt | xargs)"
    expect_same "the worst have pictures" "$(sed -nE 's/^  (at-[0-9.]*):.*/\1-gpu.png/p' out.txt | sort)" \
        "$(cd swept && printf '%s\n' *-gpu.png)"
    refuses 1 "2 of 2 failed" compare --sweep "a run.rec" --from 0.4 --to 1.4 "${small[@]}" --shaders planted
    tail -1 out.txt >one.json
    reproduces one.json reproduce
    refuses 1 "past" compare --sweep "a run.rec" --from 2
}

the_search_repeats_and_shrinks() {
    local search=(compare --search 4 --seed 3 --place plain --json)
    "$game" "${search[@]}" >all.json
    expect "different sizes" 4 "$(jq -c '[.width, .height]' all.json | sort -u | wc -l)"
    tail -1 all.json >one.json
    reproduces one.json reproduce
    refuses 1 "1 of 1 failed" "${search[@]}" --filter search-4 --shaders planted
    expect "the same scene" "$(jq .width one.json)" "$(jq .width out.txt)"
    local shrunk status=0
    shrunk=$(command_in out.txt shrunk)
    bash -c "$shrunk" >again.txt 2>&1 || status=$?
    expect "the shrunk scene ($shrunk)" "1 1" "$status $(grep -c 'differ beyond' again.txt)"
    (($(bash -c "${shrunk%%|*}" | wc -c) < 40)) || fail "the plan is not small: $shrunk"
}

a_scenes_file_as_people_save_it
bad_input_is_named
goldens_catch_what_both_renderers_share
a_filtered_scene_of_the_suite_is_the_same
a_sweep_reports_its_worst_moments
the_search_repeats_and_shrinks
