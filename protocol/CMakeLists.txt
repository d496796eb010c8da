gobang_library(protocol
    SOURCES
        codec.cpp
        discovery.cpp
        framing.cpp
        json_line.cpp
        json_reader.cpp
        json_writer.cpp
        replies.cpp
        state.cpp
    PUBLIC gobang::common
    PRIVATE nlohmann_json::nlohmann_json)
