pkg_check_modules(edit REQUIRED IMPORTED_TARGET libedit)

gobang_program(gobang-cli
    SOURCES
        board_text.cpp
        bot_command.cpp
        console.cpp
        list_command.cpp
        lists.cpp
        main.cpp
        play.cpp
        record_commands.cpp
        record_text.cpp
        remote.cpp
        sitting.cpp
        table_text.cpp
        typed_command.cpp
    LINK gobang::bridge gobang::client CLI11::CLI11 PkgConfig::edit)
