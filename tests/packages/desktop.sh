# shellcheck shell=bash
# Sourced by the scripts that play a desktop package. They set `game` to the command that starts it, `home` to an empty
# folder, and `home_as_seen` to that folder's name for the game.
# shellcheck source=packaging/common.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../../packaging/common.sh"

game=()
home=
home_as_seen=
game_id=
server_id=

start_display() {
    local number
    number=$(mktemp)
    Xvfb -displayfd 3 -screen 0 640x360x24 -nolisten tcp -noreset 3>"$number" &>/dev/null &
    server_id=$!
    until [[ -s $number ]]; do sleep 0.1; done
    DISPLAY=":$(<"$number")"
    export DISPLAY
    rm "$number"
}

stop_started() {
    local id
    for id in $game_id $server_id; do kill "$id" 2>/dev/null || true; done
}

# await WHAT CONDITION [XDOTOOL WORD...]: repeats the words until the condition holds. A screen may be deaf at first.
await() {
    local what=$1 condition=$2 deadline=$((SECONDS + 120))
    shift 2
    until eval "$condition"; do
        kill -0 "$game_id" 2>/dev/null || die "the game closed before $what: $(<"$home/errors")"
        ((SECONDS < deadline)) || die "no sign of $what: $(<"$home/errors")"
        (($# == 0)) || xdotool "$@"
        sleep 0.5
    done
    say "$what"
}

logged() { grep -qs "\"type\": *\"$1\"" "$home/log"; }

open_game() {
    rm -f "$home/log"
    "${game[@]}" --size 640x360 --seed 5 --events "$home_as_seen/log" --user-dir "$home_as_seen/내 설정" \
        </dev/null >"$home/output" 2>"$home/errors" &
    game_id=$!
    await "a window" "xdotool search --onlyvisible --name '^Gwimun$' windowfocus --sync &>/dev/null"
    # Until the title has drawn, Wine drops keys.
    await "the title" "((\$(import -window root -format '%[fx:round(mean*255)]' info:) > 20))"
}

close_game() {
    xdotool key --delay 150 Up Right Return
    wait "$game_id" || die "the game failed as it closed: $(<"$home/errors")"
}

picture() { import -window root "$root/build/packages/$1.png"; }

# play NAME: both modes and the lab, by real keys, with a restart in between.
play() {
    local saves="$home/내 설정"
    open_game
    xdotool key --delay 150 Return Return
    await "a dash in the Field" "logged dash" key space
    picture "$1-field"
    xdotool key --delay 150 Escape Up Up Return
    await "a suspended Field" "[[ -s '$saves/suspended/field.run' ]]"

    xdotool key --delay 150 Down Return Return Return
    await "a shot in the Station" "logged fire && grep -q pistol '$home/log'" click 1
    picture "$1-station"
    xdotool key --delay 150 Escape Up Up Return
    await "a suspended Station" "[[ -s '$saves/suspended/station.run' ]]"

    xdotool key --delay 150 Up Up Up Right Return Up Left Left Return
    await "a mod from the lab" "compgen -G '$saves/mods/*.toml' >/dev/null"
    picture "$1-lab"
    xdotool key Escape
    close_game

    open_game
    xdotool key --delay 150 Return Return Return
    await "the Field, resumed after a restart" "logged dash" key space
    xdotool key --delay 150 Escape Up Return Return
    await "its end" "[[ ! -e '$saves/suspended/field.run' ]]"
    await "the title again" "((\$(compgen -G '$saves/replays/*.gwr' | wc -l) == 3))" key Escape
    close_game
}

# verify_replays FOLDER: each MODE.gwr in it must play to the summary in MODE.json.
verify_replays() {
    local mode
    for mode in field station; do
        cp "$1/$mode.gwr" "$home/기록.gwr"
        "${game[@]}" replay "$home_as_seen/기록.gwr" --verify </dev/null >"$home/output" 2>"$home/errors" ||
            die "the $mode replay does not verify: $(<"$home/errors")"
        [[ $(tr -d '\r' <"$home/output") == "$(<"$1/$mode.json")" ]] || die "the $mode replay gives $(<"$home/output")"
        say "the $mode replay verifies: $(grep -o '"hash":"[0-9a-f]*"' "$home/output")"
    done
}
