# shellcheck shell=bash
# Building for Windows. It needs scripts/setup.sh.
# shellcheck source=packaging/cross/build.sh
source "${root:?}/packaging/cross/build.sh"

windows=x86_64-w64-mingw32
windows_programs=(gobang gobang-cli gobang-server pbrain-gobang)

# build_for_windows [CMAKE_FLAG...]: the four programs, in $build_folder.
build_for_windows() {
    build_libraries $windows freetype openssl sdl sdl_mixer sdl_ttf sodium sqlite
    cross_build $windows "${windows_programs[*]}" -DGOBANG_DESKTOP=ON "$@"
}

# pack_for_windows FOLDER: the zip and the installer, from what is in $build_folder.
pack_for_windows() {
    local name files=${build_folder:?}/Gobang program
    name=$1/gobang-$(project_version)
    rm -rf "$files"
    mkdir -p "$files" "$1"
    for program in "${windows_programs[@]}"; do
        $windows-strip -o "$files/$program.exe" "$build_folder/bin/$program.exe"
    done
    licences $windows gcc-mingw-w64-base mingw-w64-common | sed 's/$/\r/' >"$files/licences.txt"

    (cd "$build_folder" && cmake -E tar cf "$name-windows.zip" --format=zip Gobang)
    makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$(project_version)" -DFILES="$files" \
        -DICON="$build_folder/gobang.ico" -DOUTPUT="$name-setup.exe" "$root/packaging/windows/installer.nsi" >&2
    ls -d "$name"-{windows.zip,setup.exe}
}
