add_subdirectory(i18n)
add_subdirectory(terminal)
