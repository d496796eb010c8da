gobang_test(protocol
    SOURCES
        codec_test.cpp
        framing_test.cpp
    LINK gobang::protocol)
