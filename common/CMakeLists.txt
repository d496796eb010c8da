gobang_library(common
    SOURCES
        board.cpp
        clock.cpp
        error_text.cpp
        files.cpp
        game.cpp
        glicko.cpp
        match.cpp
        match_decisions.cpp
        offer.cpp
        opening_progress.cpp
        opening_script.cpp
        point.cpp
        renju.cpp
        rule.cpp
        settings.cpp
        symmetry.cpp
        text.cpp
        translate.cpp
    PUBLIC fmt::fmt tl::expected
    PRIVATE PkgConfig::utf8proc)

add_subdirectory(records)
