gobang_library(client
    SOURCES
        address.cpp
        digest.cpp
        error_phrases.cpp
        finder.cpp
        hosted_server.cpp
        keyring.cpp
        link.cpp
        listings.cpp
        local_table.cpp
        local_wins.cpp
        online_table.cpp
        phrases.cpp
        record_phrases.cpp
        recording.cpp
        session.cpp
        stored.cpp
        system.cpp
        table.cpp
    PUBLIC gobang::engine gobang::i18n gobang::protocol gobang::records nlohmann_json::nlohmann_json
    PRIVATE Boost::headers OpenSSL::SSL Threads::Threads)
