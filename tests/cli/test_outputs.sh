#!/usr/bin/env bash
# No command destroys a file that it reads, or a good old file when it fails.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/serving.sh
source "$tests/support/serving.sh"

small=(--size 32x18)
shot=(shot --renderer cpu "${small[@]}")
film=(capture --force --to 0.05 "${small[@]}")
joiner=(join 127.0.0.1:9 --bind 127.0.0.1)
mkdir -p shaders gallery config/backrooms data/backrooms/{suspended,served,recordings}
echo '@o..S.D' >a.txt
"$game" autoplay --plan a.txt -o a.rec >/dev/null
cp "$tests/../shaders/wall.frag" shaders

# spares FILE WORDS ARGS...: the game refuses, and the file is as it was.
spares() {
    cp "$1" before
    refuses 1 "${@:2}"
    cmp before "$1" || fail "${*:3} changed $1"
}

# under_every_name INPUT OUTPUT ARGS...: the output is a link of each kind to the input.
under_every_name() {
    for link in "ln -sr" ln; do
        $link "$1" "$2"
        spares "$1" "is the same file as" "${@:3}"
        rm "$2"
    done
}

an_output_that_is_an_input() {
    local name
    for name in a.rec ./gallery/../a.rec "$PWD/a.rec"; do
        spares a.rec "same file as a.rec, which this command reads" "${shot[@]}" --replay a.rec -o "$name"
    done
    spares a.txt "this command reads" autoplay --plan a.txt -o a.txt
    # shellcheck disable=SC2094
    on_windows || spares a.txt "this command reads" autoplay --plan /dev/stdin -o a.txt <a.txt
    under_every_name a.txt x level --plan a.txt -o x
    under_every_name a.rec x "${shot[@]}" --replay a.rec --depth x
    under_every_name shaders/wall.frag x shot "${small[@]}" --shaders shaders -o x
    under_every_name a.rec x replay a.rec --trace x
    for name in play host; do
        under_every_name a.txt x "$name" --bind 127.0.0.1 --plan a.txt --record x
    done
    for name in play host serve; do
        under_every_name a.txt x "$name" --bind 127.0.0.1 --plan a.txt --trace x
    done
    for name in x.{mp4,mkv,wav,y4m}; do
        under_every_name a.rec "$name" "${film[@]}" a.rec -o "$name"
    done
    under_every_name a.txt x.wav "${film[@]}" --demo --plan a.txt -o x.wav
    under_every_name a.rec x-000003.png "${film[@]}" a.rec -o x.png
    under_every_name a.rec 02.png "${film[@]}" a.rec -o %02d.png
    for name in index.html pixels.js {gpu,cpu,heat-map}.png; do
        under_every_name a.rec "gallery/$name" compare "${small[@]}" --replay a.rec --out gallery
    done
    under_every_name a.rec results.xml compare "${small[@]}" --sweep a.rec --junit results.xml
    under_every_name shaders/wall.frag gallery/hall-cpu.png compare --suite --shaders shaders --out gallery
}

standard_output_that_is_an_input() {
    local call input status
    for call in "a.txt level --plan a.txt" "a.rec verify a.rec" "a.rec ${film[*]} a.rec -o -" \
        "a.rec ${shot[*]} --replay a.rec -o /dev/stdout"; do
        read -ra call <<<"$call"
        input=${call[0]} status=0
        cp "$input" before
        "$game" "${call[@]:1}" >>"$input" 2>error.txt || status=$?
        expect "status of ${call[*]}" 1 "$status"
        cmp before "$input" || fail "${call[*]} changed it"
    done
}

an_output_that_the_game_keeps() {
    local name
    refuses 1 "the game keeps" level -o config/backrooms/settings.ini
    for name in config/backrooms/{settings.ini,coop.json} data/backrooms/{{,coop-}records,places}.json \
        data/backrooms/{suspended/a.run,served/port-1.run,recordings/2000-01-01_00-00-00_seed-1.rec}; do
        echo >"$name"
        spares "$name" "the game keeps" autoplay --plan a.txt -o "$name"
        under_every_name "$name" x "${joiner[@]}" --autopilot --record x
        rm "$name"
    done
    for name in once twice; do
        "$game" autoplay --plan a.txt -o data/backrooms/recordings/mine.rec >/dev/null
    done
}

two_outputs_that_are_one() {
    ln -s new dangling
    refuses 1 "also writes" "${shot[@]}" -o new --depth ./new
    refuses 1 "also writes" "${shot[@]}" -o new --depth dangling
    refuses 1 "also writes" "${joiner[@]}" --record new --trace new
    refuses 1 "also writes" autoplay --plan a.txt -o out.txt
    ln -s new-000001.png new-000002.png
    refuses 1 "also writes" "${film[@]}" a.rec -o new.png
    [[ ! -e new && ! -e new-000001.png ]] || fail "a refused command wrote something"
    "$game" autoplay --plan a.txt -o /dev/null >/dev/null
}

# keeps_when_full FILE ARGS...: with no room, the game leaves the old file as it was.
keeps_when_full() {
    echo good >"$1"
    (ulimit -f 1 && spares "$1" "File too large" "${@:2}")
}

a_write_that_fails() {
    (ulimit -f 1 && refuses 1 "File too large" autoplay --seed 7 --seconds 20 -o cut.rec)
    [[ ! -e cut.rec ]] || fail "a failed recording was left behind"
    keeps_when_full old autoplay --seed 7 --seconds 20 -o old
    keeps_when_full old level -o old
    keeps_when_full old shot --renderer cpu --size 64x36 -o old
    keeps_when_full old "${shot[@]}" --depth old
    keeps_when_full old.y4m "${film[@]}" a.rec -o old.y4m
    keeps_when_full old-000001.png "${film[@]}" a.rec --size 64x36 -o old.png
    echo good >gallery/index.html
    keeps_when_full gallery/gpu.png compare --size 64x36 --out gallery
    expect "the old page" good "$(cat gallery/index.html)"
}

a_live_file_that_never_begins() {
    echo good >old
    serve --plan a.txt
    local bot=(join "127.0.0.1:$port" --bind 127.0.0.1 --autopilot --seconds 1)
    spares old "cannot write no/such" "${bot[@]}" --trace old --record no/such
    for name in "--record old" ""; do
        # Through a pipe, since no file can grow at all.
        # shellcheck disable=SC2086
        said=$(ulimit -f 0 && "$game" "${bot[@]}" $name 2>&1) && fail "the bot recorded with no room"
        [[ $said == *"File too large"* ]] || fail "the bot said: $said"
    done
    expect "the old file" good "$(cat old)"
    expect "empty recordings" "" "$(find data -name '*coop*.rec')"
    stop "$server_process"
}

links_streams_and_permissions() {
    "$game" level -o plan.png
    echo old >private.png
    chmod 660 private.png
    ln -s private.png link.png
    ln -s ../later.png gallery/link.png
    "$game" level -o link.png
    "$game" level -o gallery/link.png
    [[ -L link.png && -L gallery/link.png ]] || fail "a link was replaced"
    cmp plan.png private.png
    cmp plan.png later.png
    expect "permissions" 660 "$(stat -c %a private.png)"
    "$game" level -o /dev/stdout | cmp plan.png -
    echo first >log
    "$game" level -o /dev/stdout >>log
    cat <(echo first) plan.png | cmp - log
    if ((EUID != 0)); then
        chmod 444 private.png
        spares private.png "Permission denied" level --seed 2 -o private.png
    fi
}

# Name some after the game, to run only those.
cases=("${@:2}")
if on_windows && ((${#cases[@]} == 0)); then
    # The others need a limit on a file's size, or links and streams that Wine cannot see through.
    cases=(an_output_that_is_an_input an_output_that_the_game_keeps)
fi
((${#cases[@]} > 0)) || cases=(an_output_that_is_an_input standard_output_that_is_an_input
    an_output_that_the_game_keeps two_outputs_that_are_one a_write_that_fails
    a_live_file_that_never_begins links_streams_and_permissions)
for case in "${cases[@]}"; do
    "$case"
done
expect "drafts left behind" "" "$(find . -name '.backrooms-*')"
