gobang_program(gobang-cli
    SOURCES
        main.cpp
    LINK gobang::i18n CLI11::CLI11)
