gobang_test(common
    SOURCES
        game_test.cpp
        opening_test.cpp
        renju_test.cpp
    LINK gobang::common)
