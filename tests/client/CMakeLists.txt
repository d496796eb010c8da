gobang_test(client
    SOURCES
        translate_test.cpp
    LINK gobang::i18n)

add_test(NAME Translations.NoTextLacksOne COMMAND "${PROJECT_SOURCE_DIR}/scripts/translations" check)
set_tests_properties(Translations.NoTextLacksOne PROPERTIES LABELS client)
