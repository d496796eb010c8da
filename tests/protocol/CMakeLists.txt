gobang_test(protocol
    SOURCES
        codec_test.cpp
        framing_test.cpp
    LINK gobang::protocol
    RUNS gobang-describe)

if(WIN32)
    return()
endif()
add_test(NAME Protocol.GeneratedFilesAreFresh WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND sh -c [[
    "$0" schema | diff -u protocol/schema.json - && "$0" types | diff -u client/web/core/protocol.d.ts - ||
        ! echo "Stale. Run: cmake --build build --target protocol-files"
]] $<TARGET_FILE:gobang-describe>)
set_tests_properties(Protocol.GeneratedFilesAreFresh PROPERTIES LABELS protocol)
