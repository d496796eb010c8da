# shellcheck shell=bash
# Shared by the checks beside it. scripts/fresh-machine runs each inside a container that it then throws away.
set -euo pipefail
shopt -s inherit_errexit
[[ -e /.dockerenv || -e /run/.containerenv ]] || { echo "This changes the system: use scripts/fresh-machine." && exit 2; }

checks=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
# shellcheck source=packaging/checks/steps.sh
source "$checks/steps.sh"

play() { "$checks/play" "$@"; }

apt_install() { apt-get install -y -qq --no-install-recommends "$@" </dev/null; }
