#!/usr/bin/env bash
# The names, outputs and exit statuses that scripts rely on.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

# has_keys FILE KEY...
has_keys() {
    expect "keys missing from $1" "[]" "$(jq -c '$ARGS.positional - keys' "$1" --args "${@:2}")"
}

list_commands
for command in "${commands[@]}"; do
    [[ $("$game" "$command" --help) == *"  backrooms $command "* ]] || fail "$command --help has no example"
done

"$game" level --seed 18446744073709551615 --level 6 --json >level.json
has_keys level.json seed level generator preset place rows locked palette attempts curve
grep -q '"seed":18446744073709551615,' level.json || fail "the seed lost digits"
expect "level 6" "Large true 48" "$(jq -r '"\(.preset) \(.locked) \(.rows | length)"' level.json)"
jq .curve level.json >curve.json
has_keys curve.json sight shade_step_ms tubes_lit blackout_gap_ms blackout_ms spray_uses map_odds
expect "--count" "7 8 9" "$("$game" level --seed 7 --count 3 --json | jq .seed | xargs)"
"$game" level --seed 'any text' --level 2 >"a floor.txt"
expect_same "a plan read back" "$(grep -v '^;' "a floor.txt")" "$("$game" level --plan "a floor.txt" | grep -v '^;')"
"$game" level --seed 1 -o "-平面 图.png"
expect "the plan's picture" "640 640" "$(png_size "./-平面 图.png")"

expect_same "--daily" "$("$game" level --seed "$(date -u +%F)" --json)" "$("$game" level --daily --json)"

printf '#####\n#@o.D\n#####\n' >room.txt
"$game" shot --plan room.txt --pose 1.5,1.5,90 --size 33x21 -o room.png --depth room.pfm --set effects=off
expect "the shot" "33 21" "$(png_size room.png)"
expect "the depth's header" "Pf 33 21 -1.0" "$(head -3 room.pfm | xargs)"
expect "the depth ahead" 2.5 "$(tail -c $((4 * (10 * 33 + 17))) room.pfm | od -An -N4 -tf4 | xargs)"
"$game" compare --plan room.txt --size 320x180 --json --out pictures/deep >compare.json
has_keys compare.json scene psnr max_error share_over_2 pass
expect "compare's pictures" "cpu.png gpu.png heat-map.png index.html pixels.js" "$(cd pictures/deep && echo *)"
"$game" bench --size 64x36 --frames 3 --json >bench.json
has_keys bench.json gl_renderer frame_ms frame_p99_ms floor_ms ratio passes level_load_ms tick_us peak_rss_mib \
    gl_vendor gl_version version system cpu cores changed_settings near_shade_ms readback_ms launch_ms
expect "a launch that holds a level's baking" true "$(jq '.launch_ms > .door_ms' bench.json)"
expect "the benchmark's floor" Colossal "$(jq -r .preset bench.json)"
expect "the benchmark's place" plain "$(jq -r .place bench.json)"
expect "a chase in the benchmark" true "$(jq '.hunted_frames > 0' bench.json)"

for command in play replay shot compare capture bench; do
    [[ $("$game" "$command" --help) == *"--place NAME"*car-park* ]] || fail "$command has no --place"
done
refuses 2 "pools" shot --place pool -o pool.png
expect "level 1's place" rooms "$("$game" level --seed 7 --json | jq -r .place)"
printf '; place pools\n' | cat - room.txt >pools.txt
expect "a plan's place" "; place pools" "$("$game" level --plan pools.txt | grep place)"
timed_place() {
    "$game" bench --size 64x36 --frames 1 --json --plan pools.txt "$@" | jq -r .place
}
expect "bench --place" "pools car-park plain" \
    "$(timed_place) $(timed_place --place car-park) $(timed_place --place car-park --set places=off)"

"$game" autoplay --seed 1 --floors 2 --json >autoplay.json
has_keys autoplay.json level outcome ticks rescued badges hash
expect "two floors" "3 done 2 The First Door" "$(jq -r '"\(.level) \(.outcome) \(.rescued) \(.badges[0])"' autoplay.json)"
expect "--seconds" "done 90" "$("$game" autoplay --seed 1 --seconds 1.5 --json | jq -r '"\(.outcome) \(.ticks)"')"
echo '@.S.D' >doomed.txt
expect "no immunity" caught "$("$game" autoplay --plan doomed.txt --json | jq -r .outcome)"

refuses 2 "no command 'walk'" walk
refuses 2 "no option --bogus" shot --bogus
refuses 2 "no option --pose" level --pose 1,1,0
refuses 2 "write --level" level --lev 3
refuses 2 "--seed needs a value" level --seed
refuses 2 "does not expect 'extra'" level extra
for level in 0 -1 1.5 2x 1000000001 nan; do
    refuses 2 "--level takes a whole number" level --level "$level"
done
"$game" autoplay --seed 7 --rules 1 --floors 2 -o run.rec --json >run.json
"$game" info run.rec --json >info.json
expect "info" "1 1 7 3 1" "$(jq -r '"\(.generator) \(.rules) \(.seed) \(.levels) \(.players)"' info.json)"
expect "info's seconds" "$(jq .ticks run.json)" "$(jq '.seconds * 60 | round' info.json)"
refuses 1 "room.txt" info room.txt
echo '{"format": 1, "places": ["pools", "airport", "rooms"]}' >places.json
expect "info on places" '{"kind":"places","format":1,"places":["rooms","pools"]}' "$("$game" info places.json --json)"
expect "info's places" 2 "$("$game" info places.json | grep -c ^reached)"
printf '\xef\xbb\xbf\r\n' | cat - places.json >marked.json
expect_same "info on places with a byte order mark" "$("$game" info places.json)" "$("$game" info marked.json)"
expect "info on records" "records 1 false 1 7" \
    "$("$game" info "$tests/samples/0.1.0/records.json" --json | jq -r '"\(.kind) \(.format) \(.coop) \(.runs[0].rules) \(.runs[0].seed)"')"
expect "info on co-op records" "co-op records, format 1" "$("$game" info "$tests/samples/0.1.0/coop-records.json" | sed -n 1p)"
expect "a run is no wander" false "$(jq .wander info.json)"
refuses 1 "or a list of places" info run.json
pace() {
    "$game" autoplay --seed 7 --json "$@" | jq -r '"\(.rules) \(.outcome) \(.screeches > 0) \(.first_screech_s | type)"'
}
expect "an explorer on level 1" "1 done false null" "$(pace --style explore --floors 1)"
expect "standing on level 2" "2 caught true number" "$(pace --style idle --level 2 --rules 2)"
refuses 2 "rush, explore or idle" autoplay --style stroll
"$game" autoplay --seed 3 --level 4 --rules 2 --style explore --seconds 200 -o dodging.rec >/dev/null
"$game" verify dodging.rec >/dev/null
refuses 2 "--rules" autoplay --rules 99
refuses 2 "--generator" level --generator 99
for size in 16385x10 10x16385 0x480 640 640x 640x480x2; do
    refuses 2 "from 1 to 16384" shot --size "$size" -o x.png
done
refuses 2 "--daily does not go with --seed" play --daily --seed 1
refuses 2 "--at goes with --from" play --at 3
refuses 2 "--from does not go with --seed" play --from x.rec --seed 1
refuses 1 "cannot read x.rec" play --from x.rec
refuses 1 "co-op recording cannot be taken over" play --from "$tests/samples/0.1.0/coop.rec"
"$game" autoplay --seed 7 --seconds 2 -o short.rec >/dev/null
refuses 1 "the recording is 2.00 s long" play --from short.rec --at 0:03
refuses 1 "which this command reads" play --from short.rec --record short.rec
refuses 1 "there is no file 'behind'" replay short.rec --camera behind
printf 'camera-path 1\n0 1 1\n' >path.txt
refuses 1 "path.txt: line 2" replay short.rec --camera path.txt
refuses 2 "-o FILE" shot
refuses 2 "gpu or cpu" shot --renderer vulkan -o x.png
refuses 2 "inside a wall" shot --plan room.txt --pose 0.5,0.5,0 -o x.png
refuses 2 "no setting named 'fog'" level --set fog=1
refuses 2 "from 50 to 120" level --set fov=500
printf '#####\n#@?.D\n' >bad.txt
refuses 1 "bad.txt, line 2" shot --plan bad.txt -o x.png
refuses 1 "cannot read nowhere.txt" play --plan nowhere.txt
refuses 1 "cannot write no/such/x.png: No such file" level -o no/such/x.png
refuses 1 "is not a recording" ./room.txt
refuses 1 "cannot read gone.REC" gone.REC --at 1
MESA_GL_VERSION_OVERRIDE=3.1 refuses 1 "no OpenGL 3.3" bench
if ! on_windows; then
    refuses 1 "over the limit" level --plan /dev/zero
    refuses 1 "cannot write /dev/full: No space" shot --renderer cpu --size 8x8 -o /dev/full
    refuses 1 "cannot open a window" play --seed 1
    refuses 1 "cannot open a window" play --from "$tests/samples/0.1.0/solo.rec" --at 1
    refuses 1 "cannot open a window" short.rec
    __EGL_VENDOR_LIBRARY_FILENAMES=none.json refuses 1 "no OpenGL 3.3" bench
fi
[[ ! -e x.png ]] || fail "a refused shot left a file"
