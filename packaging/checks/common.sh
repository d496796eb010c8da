# shellcheck shell=bash
# Shared by the checks beside it. scripts/fresh-machine runs each inside a container that it then throws away.
set -euo pipefail
shopt -s inherit_errexit
[[ -e /.dockerenv || -e /run/.containerenv ]] || { echo "This changes the system: use scripts/fresh-machine." && exit 2; }

checks=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
trap 'echo "${BASH_SOURCE[0]}:$LINENO failed: $BASH_COMMAND" >&2' ERR
set -E

play() { "$checks/play" "$@"; }

apt_install() { apt-get install -y -qq --no-install-recommends "$@" </dev/null; }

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
