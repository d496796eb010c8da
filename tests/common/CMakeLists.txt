gobang_test(common
    SOURCES
        game_test.cpp
    LINK gobang::common)
