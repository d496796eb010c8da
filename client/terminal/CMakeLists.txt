gobang_program(gobang-cli
    SOURCES
        list_command.cpp
        lists.cpp
        main.cpp
        remote.cpp
    LINK gobang::client CLI11::CLI11)
