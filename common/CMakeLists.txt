gobang_library(text
    SOURCES
        text/translate.cpp
        text/unicode.cpp
    PUBLIC fmt::fmt
    PRIVATE PkgConfig::utf8proc)

gobang_library(catalogue SOURCES text/catalogue.cpp PRIVATE Boost::locale)

gobang_library(qr_code SOURCES text/qr_code.cpp PRIVATE PkgConfig::qrencode)

gobang_library(platform
    SOURCES
        platform/error_text.cpp
        platform/files.cpp
        platform/files_${GOBANG_SYSTEM}.cpp
        platform/network_${GOBANG_SYSTEM}.cpp
        platform/system_${GOBANG_SYSTEM}.cpp
    PUBLIC gobang::text tl::expected)

if(NOT WIN32)
    gobang_library(socket_set SOURCES platform/socket_set_posix.cpp PUBLIC gobang::platform)
    gobang_library(socket_wait SOURCES platform/socket_wait_posix.cpp PUBLIC gobang::platform)
endif()

# Apart from the rest, as Boost.Process is slow to compile.
gobang_library(subprocess
    SOURCES platform/subprocess.cpp
    PUBLIC gobang::platform
    PRIVATE Boost::headers Threads::Threads)
target_compile_definitions(gobang_subprocess PRIVATE BOOST_PROCESS_USE_STD_FS)
# It takes `front()` of an empty argument, which is harmless but for the library's checks. -O1 keeps the call inline.
target_compile_options(gobang_subprocess PRIVATE -O1 -U_GLIBCXX_ASSERTIONS)

# Apart too, as only the terminal client needs libedit.
gobang_library(console SOURCES platform/console.cpp platform/console_${GOBANG_SYSTEM}.cpp)
if(NOT WIN32)
    pkg_check_modules(edit REQUIRED IMPORTED_TARGET libedit)
    target_link_libraries(gobang_console PRIVATE PkgConfig::edit)
endif()
# GCC takes the sources of a unity file for headers, where a class should use no file-local type.
set_target_properties(gobang_console PROPERTIES UNITY_BUILD OFF)

gobang_library(rules
    SOURCES
        rules/board.cpp
        rules/game.cpp
        rules/named_openings.cpp
        rules/opening_progress.cpp
        rules/opening_script.cpp
        rules/placing.cpp
        rules/point.cpp
        rules/renju.cpp
        rules/rule.cpp
        rules/symmetry.cpp
    PUBLIC gobang::text tl::expected)

gobang_library(match
    SOURCES
        match/clock.cpp
        match/match.cpp
        match/match_decisions.cpp
        match/offer.cpp
        match/settings.cpp
    PUBLIC gobang::rules)

gobang_library(rating SOURCES rating/glicko.cpp)

add_subdirectory(tournament)
add_subdirectory(records)
add_subdirectory(diagram)
add_subdirectory(study)
