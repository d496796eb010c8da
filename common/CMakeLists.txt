gobang_library(common
    SOURCES
        board.cpp
        files.cpp
        game.cpp
        opening_progress.cpp
        opening_script.cpp
        point.cpp
        renju.cpp
        rule.cpp
        symmetry.cpp
        text.cpp
    PUBLIC fmt::fmt tl::expected
    PRIVATE PkgConfig::utf8proc)
