gobang_test(engine
    SOURCES
        bridge_test.cpp
        engine_test.cpp
        gomocup_test.cpp
        position_test.cpp
        search_test.cpp
        tune_test.cpp
    LINK gobang::bridge gobang::gomocup gobang::tune gobang::test_support
    RUNS gobang-cli gobang-server gobang-tune pbrain-gobang)
set_target_properties(engine_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
