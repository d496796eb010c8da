gobang_library(records
    SOURCES
        arrange.cpp
        draft.cpp
        encoding.cpp
        format.cpp
        lines.cpp
        move_list.cpp
        piskvork.cpp
        playok.cpp
        pos.cpp
        position.cpp
        read.cpp
        record.cpp
        renlib.cpp
        settle.cpp
        sgf_read.cpp
        sgf_syntax.cpp
        sgf_write.cpp
        trf.cpp
        trf_player.cpp
        trf_write.cpp
        wb.cpp
        words.cpp
        write.cpp
    PUBLIC gobang::platform gobang::rules gobang::tournament
    PRIVATE Boost::locale)
# The server reads no record. With all that does kept apart, it links no ICU, whose data alone is 30 MB.
set_source_files_properties(encoding.cpp read.cpp sgf_read.cpp sgf_syntax.cpp trf.cpp trf_player.cpp write.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
