gobang_library(diagram
    SOURCES
        diagram.cpp
        drawing.cpp
        png.cpp
        stroke_font.cpp
        svg.cpp
    PUBLIC gobang::records
    PRIVATE ZLIB::ZLIB)
