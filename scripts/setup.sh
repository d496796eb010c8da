# shellcheck shell=bash
# Shared by the scripts beside it. Progress goes to standard error, so that a program's own output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { echo "gobang: $*" >&2; }

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# `apt-cache show` would also pass a name that other packages merely mention.
is_available() { [[ -n $(apt-cache madison "$1" 2>/dev/null) ]]; }

# first_that TEST 'a|b': prints the first package that passes the test.
first_that() {
    local package
    for package in ${2//|/ }; do
        if "$1" "$package"; then
            echo "$package"
            return
        fi
    done
    return 1
}

# install_packages JOB...: installs what packages.txt lists for those jobs and this machine lacks.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        say "this is not Debian, so nothing is installed; scripts/packages.txt lists what is needed"
        return
    fi
    local job choices missing=() packages=() as_root=()
    while read -r job choices; do
        if [[ -n $job && " $* " == *" $job "* ]] && ! first_that is_installed "$choices" >/dev/null; then
            missing+=("$choices")
        fi
    done <"$root/scripts/packages.txt"
    ((${#missing[@]})) || return 0

    say "installing with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { say "that needs root, and there is no sudo" && return 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    for choices in "${missing[@]}"; do
        packages+=("$(first_that is_available "$choices" || echo "${choices%%|*}")")
    done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2 </dev/null
}

# install_node_tools FOLDER: installs what that folder's package-lock.json pins, unless it is there already.
install_node_tools() {
    local folder=$root/$1
    # A Node from elsewhere brings its own npm, which Debian's would conflict with.
    command -v npm >/dev/null || install_packages node
    cmp -s "$folder/package-lock.json" "$folder/node_modules/.installed" && return
    say "installing the packages of $1 with npm"
    (cd "$folder" && npm ci >&2 && cp package-lock.json node_modules/.installed)
}

# build 'TARGET...' [CMAKE_FLAG...]: builds in $build_folder or build/, keeping the generator of one that is already there.
build() {
    local folder=${build_folder:-$root/build} targets first_time=() log
    read -ra targets <<<"$1"
    shift
    [[ -f $folder/CMakeCache.txt ]] || first_time=(-G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
    log=$(cmake -S "$root" -B "$folder" "${first_time[@]}" "$@" 2>&1) || { echo "$log" >&2 && return 1; }
    cmake --build "$folder" --parallel "$(nproc)" --target "${targets[@]}" >&2
}
