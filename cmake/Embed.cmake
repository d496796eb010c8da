# gobang_embed(TARGET FUNCTION NAME FOLDER DIR FILES ...) compiles files into a target, as the function
#
#     std::optional<std::string_view> NAME(std::string_view path);
#
# NAME includes its namespace, and each path is relative to DIR. The source is written when CMake configures, so the
# linter finds it without a build, and a change to one of the files configures again.
function(gobang_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;FOLDER" "FILES")
    string(REGEX MATCH "^(.+)::([^:]+)$" _ "${arg_FUNCTION}")
    set(namespace "${CMAKE_MATCH_1}")
    set(function "${CMAKE_MATCH_2}")
    get_filename_component(arg_FOLDER "${arg_FOLDER}" ABSOLUTE)

    set(cases "")
    foreach(path IN LISTS arg_FILES)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${arg_FOLDER}/${path}")
        file(READ "${arg_FOLDER}/${path}" hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        string(APPEND cases
            "    if (path == \"${path}\") {\n"
            "        static const unsigned char bytes[] = {${bytes}0};\n"
            "        return std::string_view{reinterpret_cast<const char*>(bytes), sizeof bytes - 1};\n"
            "    }\n")
    endforeach()

    set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
// Written by cmake/Embed.cmake.
// NOLINTBEGIN
#include <optional>
#include <string_view>

namespace @namespace@ {
std::optional<std::string_view> @function@(std::string_view path) {
@cases@    return std::nullopt;
}
}
// NOLINTEND
]])
    target_sources(${target} PRIVATE "${source}")
endfunction()
