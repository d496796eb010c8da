gobang_library(engine
    SOURCES
        engine.cpp
        evaluator.cpp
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
        target_compile_options(${target} PRIVATE -O3 -DNDEBUG -U_GLIBCXX_ASSERTIONS)
    endif()
endfunction()
gobang_optimise(gobang_engine)

gobang_library(gomocup
    SOURCES
        gomocup/bench.cpp
        gomocup/brain.cpp
        gomocup/conversation.cpp
        gomocup/options.cpp
    PUBLIC gobang::engine
    PRIVATE Threads::Threads)
gobang_program(pbrain-gobang SOURCES gomocup/main.cpp LINK gobang::gomocup)

gobang_library(tune
    SOURCES
        tune/fit.cpp
        tune/samples.cpp
        tune/self_play.cpp
        tune/training_game.cpp
    PUBLIC gobang::engine)
gobang_optimise(gobang_tune)
gobang_program(gobang-tune SOURCES tune/main.cpp LINK gobang::tune)
