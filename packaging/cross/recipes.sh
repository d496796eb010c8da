# shellcheck shell=bash
# shellcheck disable=SC2154 # `libraries` sets the variables.
# How each library is built. A recipe runs in a folder of its own, which holds `source`.

# The installed package that each library's source and licence are taken from.
# shellcheck disable=SC2034
declare -A package_of=(
    [boost]=$(first_that is_installed 'libboost1.81-dev|libboost1.83-dev')
    [fmt]=libfmt-dev [freetype]=libfreetype-dev [googletest]=libgtest-dev [lemon]=liblemon-dev [openssl]=libssl-dev
    [prometheus]=prometheus-cpp-dev [pugixml]=libpugixml-dev [qrencode]=libqrencode-dev [sdl]=libsdl2-dev
    [sdl_mixer]=libsdl2-mixer-dev [sdl_ttf]=libsdl2-ttf-dev [sodium]=libsodium-dev [spdlog]=libspdlog-dev
    [sqlite]=libsqlite3-dev [utf8proc]=libutf8proc-dev
)

with_cmake() {
    cmake -S "${source_folder:-source}" -B build -G Ninja --toolchain "$here/toolchain.cmake" -DTRIPLET="$triplet" \
        -Wno-dev -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build build --parallel "$jobs" --target install
}

# describe NAME FLAG [CFLAG]: for pkg-config, where a library's own build leaves that out.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: ${version:-0}" "Libs: -L$prefix/lib $2" \
        "Cflags: -I$prefix/include ${3:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

recipe_boost() {
    source_folder=$here/boost with_cmake -DBOOST_SOURCE="$PWD/source" -DBOOST_VERSION="${version%%-*}"
}

recipe_fmt() { with_cmake -DFMT_DOC=OFF -DFMT_TEST=OFF; }

recipe_googletest() { with_cmake; }

# Its own build makes programs too, and the matching needs only one file.
recipe_lemon() {
    ln -sfn /usr/include/lemon "$prefix/include/lemon"
    "$triplet-g++$threads" -std=c++17 -O2 ${threads:+-DWIN32} -I "$prefix/include" -c source/lemon/base.cc
    "$triplet-ar" rcs "$prefix/lib/liblemon.a" base.o
}

recipe_prometheus() {
    with_cmake -DENABLE_{COMPRESSION,PULL,PUSH,TESTING}=OFF -DUSE_THIRDPARTY_LIBRARIES=OFF
    describe prometheus-cpp-core -lprometheus-cpp-core
}

recipe_pugixml() { with_cmake; }

recipe_qrencode() { with_cmake -DWITH_TOOLS=OFF -DWITHOUT_PNG=ON; }

recipe_spdlog() { with_cmake -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_{EXAMPLE,TESTS}=OFF; }

recipe_utf8proc() {
    with_cmake
    describe libutf8proc -lutf8proc -DUTF8PROC_STATIC
}

# The rest are for Windows alone.

recipe_freetype() { with_cmake -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG}=ON; }

# It reads no configuration, which would be at a path where any user can write.
recipe_openssl() {
    cd source || return
    ./Configure mingw64 --cross-compile-prefix="$triplet-" --prefix="$prefix" --libdir=lib \
        --openssldir='/Program Files/Common Files/SSL' -O2 no-{autoload-config,dso,engine,legacy,module,shared,tests} \
        no-{aria,bf,camellia,cast,cmp,cms,comp,ct,dtls,ec2m,idea,md4,mdc2,rc2,rc4,rmd160,seed,sm2,sm3,sm4,srp,ts,whirlpool}
    make -j "$jobs" build_libs
    make install_dev
}

recipe_sdl() {
    with_cmake -DSDL_{SHARED,TEST,HAPTIC,HIDAPI,JOYSTICK,OPENGL,OPENGLES,SENSOR,VULKAN}=OFF -DSDL_STATIC=ON
}

# WAV, and by its own decoders Ogg Vorbis, MP3 and FLAC.
recipe_sdl_mixer() { with_cmake -DSDL2MIXER_{CMD,FLAC_LIBFLAC,MIDI,MOD,OPUS,SAMPLES,VENDORED,WAVPACK}=OFF; }

recipe_sdl_ttf() { with_cmake -DSDL2TTF_{HARFBUZZ,SAMPLES,VENDORED}=OFF; }

recipe_sodium() {
    cd source || return
    autoreconf --install
    ./configure --host="$triplet" --prefix="$prefix" --disable-{dependency-tracking,shared} --enable-minimal
    make -j "$jobs" -C src install
    make install-pkgconfigDATA
}

recipe_sqlite() {
    source/configure --disable-{readline,tcl}
    make sqlite3.c
    "$triplet-gcc$threads" -O2 -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
    "$triplet-ar" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include"
}
