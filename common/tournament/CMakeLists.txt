# Apart, as LEMON does not compile as C++20. It is linked statically, since nothing else on a machine would share it.
find_library(LEMON_LIBRARY liblemon.a REQUIRED)
gobang_library(matching SOURCES matching.cpp PRIVATE ${LEMON_LIBRARY})
set_target_properties(gobang_matching PROPERTIES CXX_STANDARD 17)

gobang_library(tournament
    SOURCES
        arena.cpp
        berger.cpp
        board.cpp
        changes.cpp
        crosstable.cpp
        knockout.cpp
        ranking.cpp
        rounds.cpp
        sides.cpp
        standings.cpp
        swiss.cpp
        tables.cpp
        tournament.cpp
    PUBLIC gobang::match tl::expected
    PRIVATE gobang::matching)
