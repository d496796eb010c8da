gobang_library(protocol
    SOURCES
        archive.cpp
        codec.cpp
        csv.cpp
        discovery.cpp
        framing.cpp
        json_line.cpp
        json_reader.cpp
        json_writer.cpp
        leaderboard_csv.cpp
        plain_move.cpp
        replies.cpp
        requests.cpp
        saved_game.cpp
        state.cpp
    PUBLIC Boost::headers gobang::match gobang::records
    PRIVATE nlohmann_json::nlohmann_json)

# The target `protocol-files` rewrites the files that are made from the declarations.
if(GOBANG_TESTS)
    gobang_program(gobang-describe SOURCES describe.cpp LINK gobang::protocol nlohmann_json::nlohmann_json)
    target_compile_options(gobang-describe PRIVATE -O0)
    add_custom_target(protocol-files WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMAND gobang-describe schema > protocol/schema.json
        COMMAND gobang-describe types > client/web/core/protocol.d.ts)
endif()
