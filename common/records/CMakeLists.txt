set(plain_sources
    arrange.cpp
    draft.cpp
    format.cpp
    game_tree.cpp
    lines.cpp
    markup.cpp
    position.cpp
    record.cpp
    sgf_write.cpp
    tree.cpp
    trf_write.cpp)
set(reading_sources
    bdt.cpp
    content.cpp
    contest.cpp
    encoding.cpp
    game_list.cpp
    links.cpp
    losses.cpp
    main_line.cpp
    move_list.cpp
    piskvork.cpp
    playok.cpp
    pos.cpp
    read.cpp
    renlib_read.cpp
    renlib_shape.cpp
    renlib_write.cpp
    rif.cpp
    settle.cpp
    sgf_read.cpp
    sgf_syntax.cpp
    trf.cpp
    trf_player.cpp
    wb.cpp
    words.cpp
    write.cpp
    yixin.cpp)
gobang_library(records
    SOURCES ${plain_sources} ${reading_sources}
    PUBLIC gobang::platform gobang::rules gobang::tournament
    PRIVATE Boost::locale pugixml::pugixml)
# The server reads no record. With all that does kept apart, it links no ICU, whose data alone is 30 MB.
set_target_properties(gobang_records PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(${plain_sources} PROPERTIES UNITY_GROUP plain)
set_source_files_properties(${reading_sources} PROPERTIES UNITY_GROUP reading)
