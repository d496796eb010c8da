# Five layers in one library, for the sake of `gobang_optimise` below.
gobang_library(engine
    SOURCES
        board/fouls.cpp
        board/patterns.cpp
        board/position.cpp
        board/threats.cpp
        eval/evaluator.cpp
        eval/features.cpp
        eval/kernel_choice.cpp
        eval/model.cpp
        eval/weights.cpp
        search/fours.cpp
        search/hash_table.cpp
        search/move_order.cpp
        search/root_moves.cpp
        search/search.cpp
        search/search_root.cpp
        search/thinker.cpp
        play/engine.cpp
        play/levels.cpp
        play/opening_play.cpp
        play/review.cpp
        study/analyst.cpp
        study/prover.cpp
        study/solver.cpp
    PUBLIC gobang::match gobang::platform
    PRIVATE Threads::Threads)
gobang_embed(gobang_engine FUNCTION gobang::engine::weights_file FOLDER weights FILES network.bin)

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

# gobang_kernels(NAME FLAG...): the network's arithmetic for one set of instructions.
function(gobang_kernels name)
    set(target gobang_${name}_kernels)
    add_library(${target} OBJECT eval/kernels.cpp)
    gobang_optimise(${target})
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE GOBANG_KERNELS=${name}_kernels GOBANG_KERNELS_NAME="${name}")
    # GCC cannot align Windows' stack for wide vectors, and yet assumes that it has.
    target_compile_options(${target} PRIVATE ${ARGN} $<$<BOOL:${MINGW}>:-Wa$<COMMA>-muse-unaligned-vector-move>)
    # A sanitizer's checks keep loops from becoming vectors, so they go only into the portable build of the same source.
    if(GOBANG_SANITIZE AND NOT name STREQUAL "portable")
        target_compile_options(${target} PRIVATE -O3 -fno-sanitize=all)
    endif()
    target_sources(gobang_engine PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()
gobang_kernels(portable -DGOBANG_PORTABLE)
gobang_kernels(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    gobang_kernels(avx2 -mavx2)
    gobang_kernels(avx512 -mavx512bw -mprefer-vector-width=512)
endif()

gobang_library(gomocup
    SOURCES
        gomocup/bench.cpp
        gomocup/brain.cpp
        gomocup/conversation.cpp
        gomocup/options.cpp
        gomocup/swap2.cpp
    PUBLIC gobang::engine
    PRIVATE Threads::Threads)
gobang_program(pbrain-gobang SOURCES gomocup/main.cpp LINK gobang::gomocup)

gobang_library(tune
    SOURCES
        tune/fit.cpp
        tune/game_file.cpp
        tune/knobs.cpp
        tune/learner.cpp
        tune/match.cpp
        tune/samples.cpp
        tune/self_play.cpp
        tune/tally.cpp
        tune/training_game.cpp
    PUBLIC gobang::engine)
gobang_optimise(gobang_tune)
# Sums in any order, so that they are done in vectors.
target_compile_options(gobang_tune PRIVATE -fno-math-errno -fno-trapping-math -fno-signed-zeros -fassociative-math)
gobang_program(gobang-tune SOURCES tune/main.cpp LINK gobang::tune)
