gobang_library(engine
    SOURCES
        engine.cpp
        features.cpp
        fouls.cpp
        fours.cpp
        hash_table.cpp
        levels.cpp
        model.cpp
        move_order.cpp
        opening_play.cpp
        patterns.cpp
        position.cpp
        review.cpp
        root_moves.cpp
        search.cpp
        search_root.cpp
        thinker.cpp
        threats.cpp
        weights.cpp
    PUBLIC gobang::common
    PRIVATE Threads::Threads)
gobang_embed(gobang_engine FUNCTION gobang::engine::weights_file FOLDER weights
    FILES freestyle.txt renju-black.txt renju-white.txt)

# Speed is strength, so every build type optimises the engine, and as one file so that calls are inlined across it.
# Its indices come from its own tables: the builds with a sanitizer check them, and the others do not.
function(gobang_optimise target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    if(GOBANG_SANITIZE)
        target_compile_options(${target} PRIVATE -O1)
    else()
        target_compile_options(${target} PRIVATE -O2 -DNDEBUG -U_GLIBCXX_ASSERTIONS)
    endif()
endfunction()
gobang_optimise(gobang_engine)
