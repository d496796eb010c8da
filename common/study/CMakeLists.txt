gobang_library(study
    SOURCES
        continuations.cpp
        history.cpp
        orientation.cpp
        position.cpp
        study.cpp
    PUBLIC gobang::diagram)
