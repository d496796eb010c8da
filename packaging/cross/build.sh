# shellcheck shell=bash
# Building programs that are each one file, for any system. It needs scripts/setup.sh.

# What every system's programs need built from source.
common_libraries=(boost fmt lemon prometheus pugixml qrencode spdlog utf8proc)

libraries_for() { echo "${XDG_CACHE_HOME:-$HOME/.cache}/gobang/$1"; }

# build_libraries TRIPLET [LIBRARY...]: the common ones, and these.
build_libraries() { "${root:?}/packaging/cross/libraries" "$1" "$(libraries_for "$1")" "${common_libraries[@]}" "${@:2}"; }

# cross_build TRIPLET 'TARGET...' [CMAKE_FLAG...]: in $build_folder.
cross_build() {
    build "$2" --toolchain "$root/packaging/cross/toolchain.cmake" -DTRIPLET="$1" \
        -DCMAKE_FIND_ROOT_PATH="$(libraries_for "$1")" "${@:3}"
}

project_version() { sed -n 's/^project(gobang VERSION \([^ ]*\) .*/\1/p' "$root/CMakeLists.txt"; }

# licences TRIPLET [PACKAGE...]: ours, the libraries', those of the toolchain's packages, and the texts that they cite.
licences() {
    local notices=() package
    for package in "${@:2}"; do notices+=("/usr/share/doc/$package/copyright"); done
    tail -n +1 "$root/LICENSE" "${notices[@]}" "$(libraries_for "$1")"/licences/* \
        /usr/share/common-licenses/{Apache-2.0,GPL-3,LGPL-2.1} |
        sed -E 's|^==> .*/([^/]+)/copyright <==|==> \1 <==|; s|^==> .*/|==> |'
}
