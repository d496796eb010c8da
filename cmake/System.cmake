# What differs between the systems. A source whose name ends in _posix or _windows is for that one alone.
if(NOT WIN32)
    set(GOBANG_SYSTEM posix)
    # The tables of addresses are read-only once a program has started.
    add_link_options(LINKER:-z,relro,-z,now)
    if(GOBANG_STATIC)
        add_compile_definitions(GOBANG_STATIC)
        add_link_options(LINKER:--gc-sections)
        # Debian 13's OpenSSL compresses with these.
        string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -L${CMAKE_FIND_ROOT_PATH}/lib -lz -lzstd")
    endif()
    function(gobang_add_resources target)
    endfunction()
    return()
endif()

set(GOBANG_SYSTEM windows)
enable_language(RC)
add_compile_definitions(_WIN32_WINNT=0x0A00 NOGDI NOMINMAX WIN32_LEAN_AND_MEAN SODIUM_STATIC)
# A library compiled as one file has more sections than the plain format holds.
string(APPEND CMAKE_CXX_FLAGS " -Wa,-mbig-obj")
# The resource compiler takes none of the compiler's flags.
string(REPLACE "<FLAGS>" "" CMAKE_RC_COMPILE_OBJECT "${CMAKE_RC_COMPILE_OBJECT}")
# Each thread gets the stack that it has on Linux, which the engine's search counts on.
add_link_options(LINKER:--stack,8388608 -fstack-protector-strong)
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lbcrypt -lcrypt32 -liphlpapi -lmswsock -lws2_32")

set(icon_pictures "")
foreach(side 16 32 48 256)
    list(APPEND icon_pictures "${PROJECT_BINARY_DIR}/icon-${side}.png")
    execute_process(COMMAND rsvg-convert -w ${side} -o "${PROJECT_BINARY_DIR}/icon-${side}.png"
        "${PROJECT_SOURCE_DIR}/client/web/icon.svg" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
list(POP_BACK icon_pictures largest_picture)
set(icon "${PROJECT_BINARY_DIR}/gobang.ico")
execute_process(COMMAND icotool --create -o "${icon}" ${icon_pictures} --raw "${largest_picture}" COMMAND_ERROR_IS_FATAL ANY)

# The icon, the version and the manifest.
function(gobang_add_resources target)
    configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in" ${target}.rc @ONLY)
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
endfunction()
