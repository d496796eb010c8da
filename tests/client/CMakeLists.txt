gobang_test(client
    SOURCES
        translate_test.cpp
    LINK gobang::i18n)

add_test(NAME Translations.NoTextLacksOne COMMAND "${PROJECT_SOURCE_DIR}/scripts/translations" check)
set_tests_properties(Translations.NoTextLacksOne PROPERTIES LABELS client)

add_test(NAME RecordCommands.ShowAndConvert COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/record_commands_test.sh" $<TARGET_FILE:gobang-cli>)
set_tests_properties(RecordCommands.ShowAndConvert PROPERTIES LABELS client)
