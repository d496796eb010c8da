gobang_program(gobang-cli
    SOURCES
        board_text.cpp
        list_command.cpp
        lists.cpp
        main.cpp
        record_commands.cpp
        record_text.cpp
        remote.cpp
    LINK gobang::client CLI11::CLI11)
