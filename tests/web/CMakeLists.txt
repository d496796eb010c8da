# scripts/test installs Node, the browsers and the packages that these need.
foreach(suite IN ITEMS view play connection names pages languages engines openings wording slips bar small_screens
        memory standings moderation club pasted_list tournaments study learn released)
    add_test(NAME Web.${suite} COMMAND node --test-reporter=spec "${CMAKE_CURRENT_SOURCE_DIR}/${suite}_test.js")
    set_tests_properties(Web.${suite} PROPERTIES
        ENVIRONMENT "GOBANG_SERVER=$<TARGET_FILE:gobang-server>" LABELS web RESOURCE_LOCK browser TIMEOUT 900)
endforeach()
# They wait for searches that run only on an idle core.
set_tests_properties(Web.study Web.learn PROPERTIES PROCESSORS 2)
