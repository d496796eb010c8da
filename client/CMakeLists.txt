add_subdirectory(i18n)
add_subdirectory(core)
add_subdirectory(terminal)
