# shellcheck shell=bash
# Building for any Linux. It needs scripts/setup.sh.
# shellcheck source=packaging/cross/build.sh
source "${root:?}/packaging/cross/build.sh"

# pack_static PROCESSOR FOLDER: the two programs, and their licences.
pack_static() {
    local triplet=$1-linux-gnu build_folder=$root/build-static-$1 suffix program
    suffix=$(project_version)-linux-$1
    build_libraries "$triplet"
    cross_build "$triplet" 'gobang-cli gobang-server' -DCMAKE_BUILD_TYPE=Release -DGOBANG_STATIC=ON
    mkdir -p "$2"
    for program in gobang-cli gobang-server; do "$triplet-strip" -o "$2/$program-$suffix" "$build_folder/bin/$program"; done
    licences "$triplet" gcc libc6 >"$2/licences-$suffix.txt"
    ls -d "$2"/{gobang-cli,gobang-server}-"$suffix" "$2/licences-$suffix.txt"
}
