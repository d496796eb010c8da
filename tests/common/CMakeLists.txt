gobang_test(common
    SOURCES
        game_test.cpp
        glicko_test.cpp
        match_test.cpp
        opening_test.cpp
        renju_test.cpp
    LINK gobang::match gobang::rating)

gobang_test(records
    SOURCES
        records/binary_formats_test.cpp
        records/diagram_test.cpp
        records/other_formats_test.cpp
        records/saving_test.cpp
        records/sgf_test.cpp
        records/text_formats_test.cpp
        records/tree_test.cpp
    LINK gobang::diagram gobang::records ZLIB::ZLIB)
# Debian has no RapidCheck for Windows.
if(NOT WIN32)
    target_sources(records_test PRIVATE properties_test.cpp)
    target_link_libraries(records_test PRIVATE rapidcheck)
endif()

gobang_test(study SOURCES study/study_test.cpp LINK gobang::study)

gobang_test(tournament
    SOURCES
        tournament/berger_test.cpp
        tournament/standings_test.cpp
        tournament/swiss_test.cpp
        tournament/trf_test.cpp
    LINK gobang::records)
