gobang_test(engine
    SOURCES
        engine_test.cpp
    LINK gobang::engine)
set_target_properties(engine_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
