# shellcheck shell=bash
# For a check in Bash. A window must be at 0,0, and keep `outline` and `sound.raw` in the current folder.
trap 'echo "${BASH_SOURCE[0]}:$LINENO failed: $BASH_COMMAND" >&2' ERR
set -E

# eventually COMMAND...: waits until it succeeds.
eventually() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "gave up waiting for: $*" >&2 && return 1; }
        sleep 0.2
    done
}

# refuses COMMAND...: `! COMMAND` would not stop a script.
refuses() { if "$@"; then return 1; fi; }

# stop PID: ends a program, which must exit with status 0.
stop() { kill "$1" && wait "$1"; }

sees() { eventually grep -qs -- "$1" outline; }

# click_taken AIM...: clicks where that command says. It fails if the control has moved away meanwhile.
click_taken() {
    local place clicks taken
    place=$("$@") || exit
    read -r _ clicks taken _ < <(grep '^clicks ' outline)
    xdotool mousemove "${place% *}" "${place#* }" click 1
    sees "^clicks $((clicks + 1)) " || exit
    grep -q "^clicks $((clicks + 1)) $((taken + 1)) " outline
}

# place_of PATTERN: the x, y, width and height in the first line of the outline that matches.
place_of() { eventually grep -s -m1 -- "$1" outline | cut -d ' ' -f 2-5; }

middle_of() {
    local x y width height
    read -r x y width height < <(place_of "$1") && echo $((x + width / 2)) $((y + height / 2))
}

# click ROLE NAME: the middle of that thing in the window.
click() { eventually click_taken middle_of "^$1 .* $2"; }

has_sounded() { (($(tr -d '\0' <sound.raw | wc -c) > 100000)); }
