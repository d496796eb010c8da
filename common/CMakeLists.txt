gobang_library(common
    SOURCES
        board.cpp
        files.cpp
        game.cpp
        point.cpp
        rule.cpp
        text.cpp
    PUBLIC fmt::fmt tl::expected
    PRIVATE PkgConfig::utf8proc)
