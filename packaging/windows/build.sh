# shellcheck shell=bash
# Building for Windows. It needs scripts/setup.sh.

windows_libraries=${XDG_CACHE_HOME:-$HOME/.cache}/gobang/windows
windows_build=${root:?}/build-windows
windows_programs=(gobang gobang-cli gobang-server pbrain-gobang)

# build_for_windows [CMAKE_FLAG...]: the four programs, in build-windows/bin.
build_for_windows() {
    install_packages build desktop windows
    "$root/packaging/cross/libraries" windows "$windows_libraries" \
        boost fmt freetype lemon openssl prometheus qrencode sdl sdl_mixer sdl_ttf sodium spdlog sqlite utf8proc
    build_folder=$windows_build build "${windows_programs[*]}" --toolchain "$root/packaging/cross/windows.cmake" \
        -DCMAKE_FIND_ROOT_PATH="$windows_libraries" -DGOBANG_DESKTOP=ON "$@"
}

# pack_for_windows FOLDER: the zip and the installer, from what has been built.
pack_for_windows() {
    local version files=$windows_build/Gobang program
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$windows_build/CMakeCache.txt")
    rm -rf "$files"
    mkdir -p "$files" "$1"
    for program in "${windows_programs[@]}"; do
        x86_64-w64-mingw32-strip -o "$files/$program.exe" "$windows_build/bin/$program.exe"
    done
    # The libraries' notices refer to the last three.
    tail -n +1 "$root/LICENSE" /usr/share/doc/{gcc-mingw-w64-base,mingw-w64-common}/copyright \
        "$windows_libraries"/licences/* /usr/share/common-licenses/{Apache-2.0,GPL-3,LGPL-2.1} |
        sed -E 's|^==> .*/([^/]+)/copyright <==|==> \1 <==|; s|^==> .*/|==> |; s/$/\r/' >"$files/licences.txt"

    (cd "$windows_build" && cmake -E tar cf "$1/gobang-$version-windows.zip" --format=zip Gobang)
    makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$files" -DICON="$windows_build/gobang.ico" \
        -DOUTPUT="$1/gobang-$version-setup.exe" "$root/packaging/windows/installer.nsi" >&2
    ls -d "$1/gobang-$version"-{windows.zip,setup.exe}
}
