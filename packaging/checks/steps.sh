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

# click ROLE NAME: the middle of that thing in the window.
click() {
    local x y width height
    sees "^$1 .* $2"
    read -r _ x y width height _ < <(grep -m1 "^$1 .* $2" outline)
    xdotool mousemove $((x + width / 2)) $((y + height / 2)) click 1
}

has_sounded() { (($(tr -d '\0' <sound.raw | wc -c) > 100000)); }
