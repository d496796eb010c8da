gobang_test(hub
    SOURCES
        in_process/checkpoints_test.cpp
        in_process/fairness_test.cpp
        in_process/journal_level_test.cpp
        in_process/journal_test.cpp
        in_process/limits_test.cpp
        in_process/meeting_test.cpp
        in_process/moderation_test.cpp
        in_process/parts_test.cpp
        in_process/ranks_test.cpp
        in_process/ratings_test.cpp
        in_process/rig.cpp
        in_process/rooms_test.cpp
        in_process/school_test.cpp
        in_process/seeking_test.cpp
        in_process/simulated_client.cpp
        in_process/simulation_test.cpp
        in_process/slow_test.cpp
        in_process/store_suite_test.cpp
        in_process/store_test.cpp
        in_process/study_test.cpp
        in_process/test_database.cpp
        in_process/time_test.cpp
        in_process/tournament_boards_test.cpp
        in_process/tournament_office_test.cpp
        in_process/tournament_simulation_test.cpp
        in_process/tournament_systems_test.cpp
    LINK gobang::club gobang::net gobang::postgres gobang::sqlite gobang::teach gobang::test_support SQLite::SQLite3)

# Each of its files would parse GoogleTest anew.
set_target_properties(hub_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# The rest speaks through POSIX sockets.
if(WIN32)
    return()
endif()

if(GOBANG_POSTGRES)
    gobang_test(cluster
        SOURCES
            cluster/cluster_rig.cpp
            cluster/failover_test.cpp
            cluster/one_club_test.cpp
            cluster/storm_test.cpp
            in_process/rig.cpp
            in_process/test_database.cpp
        LINK gobang::cluster gobang::postgres gobang::sqlite gobang::test_support)
    set_target_properties(cluster_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    gobang_test_on_postgres(cluster)
endif()

target_sources(hub_test PRIVATE postgres/leases_test.cpp postgres/outages_test.cpp postgres/writers_test.cpp)
target_link_libraries(hub_test PRIVATE gobang::test_sockets)
# These take long there, most of them a round trip for each second of simulated hours. docs/testing.md has the command.
gobang_test_on_postgres(hub EXCEPT
    Seeds/* JournalLevels.* HubLimits.* HubTime.ADeserted* HubTime.AWaitingRoomExpiresAtLast* Boards.OneThatBothDesert*
    DescribedRooms.OneOpensWithNobody* Annulment.CatchesUp* Annulment.ABanReaches*)

gobang_test(server
    SOURCES
        wire/accounts_test.cpp
        wire/admin_test.cpp
        wire/busy_tournaments.cpp
        wire/client.cpp
        wire/club_test.cpp
        wire/computer_test.cpp
        wire/connection_test.cpp
        wire/crash_test.cpp
        wire/example_bot_test.cpp
        wire/http_test.cpp
        wire/lists_test.cpp
        wire/network_test.cpp
        wire/play_test.cpp
        wire/postgres_test.cpp
        wire/release_test.cpp
        wire/schema.cpp
        wire/stall_test.cpp
        wire/startup_test.cpp
        wire/tls_test.cpp
        wire/tournament_test.cpp
        wire/turns_test.cpp
    LINK gobang::net gobang::test_sockets gobang::test_support nlohmann_json::nlohmann_json OpenSSL::SSL SQLite::SQLite3
    RUNS gobang-server)
target_compile_definitions(server_test PRIVATE VALIJSON_USE_EXCEPTIONS=1 WITH_NATS=$<BOOL:${GOBANG_NATS}>)
set_target_properties(server_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# The first two lines concern the file, and the last only the network.
gobang_test_on_postgres(server EXCEPT
    *.ABackup* *.ARestore* *.ItsDatabaseOpensWhole* *.NoSecretIsStored* AFullDisk.* Startup.*
    AdminCommands.AWaitForTheLock* AdminCommands.TheServerFinishes* Stalls.ALockedDatabase* Stalls.SigtermEnds*
    Connections.* Floods.* TwoMachines.*)
