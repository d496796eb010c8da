# Each library uses only those above it.

gobang_library(base
    SOURCES
        base/alarms.cpp
        base/fair_queue.cpp
        base/fair_time.cpp
        base/log.cpp
        base/player_name.cpp
        base/rate_limiter.cpp
        base/secrets.cpp
    PUBLIC gobang::protocol
    PRIVATE PkgConfig::sodium PkgConfig::utf8proc spdlog::spdlog)

gobang_library(store
    SOURCES
        store/journal.cpp
        store/tournaments.cpp
        store/words.cpp
    PUBLIC gobang::base gobang::rating)

gobang_library(sql
    SOURCES
        sql/bands.cpp
        sql/careers.cpp
        sql/chats.cpp
        sql/chores.cpp
        sql/connection.cpp
        sql/games.cpp
        sql/learning.cpp
        sql/long_wait.cpp
        sql/moderation.cpp
        sql/players.cpp
        sql/ratings.cpp
        sql/rerating.cpp
        sql/slow_games.cpp
        sql/sql_store.cpp
        sql/tournaments.cpp
    PUBLIC gobang::store)

gobang_library(sqlite
    SOURCES
        sqlite/checkpoints.cpp
        sqlite/damage.cpp
        sqlite/data_folder.cpp
        sqlite/database.cpp
        sqlite/lock_wait.cpp
        sqlite/schema.cpp
        sqlite/sqlite_store.cpp
    PUBLIC gobang::sql
    PRIVATE SQLite::SQLite3 Threads::Threads)

if(GOBANG_POSTGRES)
    gobang_library(postgres
        SOURCES
            postgres/applicant.cpp
            postgres/claims.cpp
            postgres/club_lock.cpp
            postgres/copying.cpp
            postgres/dialect.cpp
            postgres/fence.cpp
            postgres/journals.cpp
            postgres/lease.cpp
            postgres/lease_watch.cpp
            postgres/lessees.cpp
            postgres/link.cpp
            postgres/postgres.cpp
            postgres/postgres_store.cpp
            postgres/tables.cpp
            postgres/url.cpp
            postgres/values.cpp
        PUBLIC gobang::sql
        PRIVATE gobang::socket_wait PkgConfig::libpq)
else()
    gobang_library(postgres SOURCES postgres/absent.cpp PUBLIC gobang::sql)
endif()

gobang_library(hub
    SOURCES
        hub/codes.cpp
        hub/hub.cpp
        hub/ledger.cpp
        hub/line.cpp
    PUBLIC gobang::store)

gobang_library(accounts
    SOURCES
        accounts/accounts.cpp
        accounts/blocks.cpp
        accounts/passwords.cpp
        accounts/tickets.cpp
    PUBLIC gobang::hub)

gobang_library(rooms
    SOURCES
        rooms/card.cpp
        rooms/chat_log.cpp
        rooms/computer.cpp
        rooms/description.cpp
        rooms/elsewhere.cpp
        rooms/journal_writer.cpp
        rooms/play.cpp
        rooms/presence.cpp
        rooms/room.cpp
        rooms/room_log.cpp
        rooms/rooms.cpp
        rooms/shelf.cpp
    PUBLIC gobang::hub
    PRIVATE gobang::engine)

gobang_library(lobby
    SOURCES
        lobby/challenges.cpp
        lobby/clubhouse.cpp
        lobby/lobby.cpp
        lobby/room_list.cpp
    PUBLIC gobang::rooms)

gobang_library(archive
    SOURCES
        archive/answers.cpp
        archive/archive.cpp
    PUBLIC gobang::rooms)

gobang_library(moderation
    SOURCES
        moderation/desk.cpp
        moderation/lists.cpp
        moderation/measures.cpp
    PUBLIC gobang::accounts gobang::lobby)

gobang_library(tournaments
    SOURCES
        tournaments/arbiter.cpp
        tournaments/bulletin.cpp
        tournaments/exports.cpp
        tournaments/meets.cpp
        tournaments/office.cpp
        tournaments/pages.cpp
        tournaments/plans.cpp
        tournaments/reading_room.cpp
    PUBLIC gobang::archive)

gobang_library(study_service
    SOURCES
        study/adviser.cpp
        study/board_view.cpp
        study/fair_play.cpp
        study/speaking.cpp
        study/studies.cpp
        study/workbench.cpp
        study/workbenches.cpp
    PUBLIC gobang::rooms gobang::study
    PRIVATE gobang::catalogue gobang::teach)
gobang_embed_catalogues(gobang_study_service gobang::server::catalogue_file ${GOBANG_CATALOGUES})

gobang_library(school
    SOURCES
        school/coach.cpp
        school/exercises.cpp
        school/learner.cpp
        school/school.cpp
    PUBLIC gobang::study_service
    PRIVATE gobang::teach nlohmann_json::nlohmann_json)

add_library(gobang_club INTERFACE)
add_library(gobang::club ALIAS gobang_club)
target_link_libraries(gobang_club INTERFACE gobang::moderation gobang::school gobang::tournaments)

gobang_library(cluster
    SOURCES
        cluster/cluster.cpp
        cluster/envoy.cpp
        cluster/gazette.cpp
        cluster/heir.cpp
        cluster/inquiries.cpp
        cluster/links.cpp
        cluster/locator.cpp
        cluster/router.cpp
        cluster/stakes.cpp
        cluster/visitors.cpp
    PUBLIC gobang::club nlohmann_json::nlohmann_json)

if(GOBANG_NATS)
    gobang_library(nats SOURCES nats/nats_bus.cpp PUBLIC gobang::store PRIVATE PkgConfig::libnats)
else()
    gobang_library(nats SOURCES nats/absent.cpp PUBLIC gobang::store)
endif()

gobang_library(net
    SOURCES
        net/address.cpp
        net/conversation.cpp
        net/discovery.cpp
        net/event_loop.cpp
        net/first_bytes.cpp
        net/gate.cpp
        net/stream.cpp
        net/tls.cpp
        net/tls_session.cpp
        net/turns.cpp
        net/wire_${GOBANG_SYSTEM}.cpp
    PUBLIC gobang::hub
    PRIVATE OpenSSL::SSL Threads::Threads $<TARGET_NAME_IF_EXISTS:gobang::socket_set>)
# Asio's handlers need no special alignment, and asking for one takes malloc's slow path.
target_compile_definitions(gobang_net PUBLIC BOOST_ASIO_DISABLE_BOOST_ALIGN BOOST_ASIO_DISABLE_STD_ALIGNED_ALLOC)

gobang_library(http
    SOURCES
        http/connection.cpp
        http/manifest.cpp
        http/metrics.cpp
        http/pages.cpp
        http/qr_picture.cpp
        http/request.cpp
        http/routes.cpp
        http/site_address.cpp
        http/token_copy.cpp
        http/websocket.cpp
    PUBLIC gobang::net
    PRIVATE Boost::url gobang::qr_code PkgConfig::prometheus ZLIB::ZLIB)
gobang_embed_web_client(gobang_http gobang::server::http::web_file)

gobang_library(admin
    SOURCES
        admin/admin.cpp
        admin/trial.cpp
    PUBLIC gobang::sqlite
    PRIVATE gobang::club gobang::net gobang::postgres)

gobang_library(program
    SOURCES
        program/file_storage.cpp
        program/health.cpp
        program/lease_keeper.cpp
        program/listener.cpp
        program/membership.cpp
        program/reception.cpp
        program/serve.cpp
        program/signals.cpp
        program/standby.cpp
        program/term.cpp
        program/urls.cpp
    PUBLIC gobang::admin gobang::cluster gobang::http gobang::nats gobang::postgres
    PRIVATE Boost::url)

foreach(library gobang_net gobang_http gobang_program)
    # Each of their files would parse Asio anew.
    set_target_properties(${library} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endforeach()
foreach(library gobang_base gobang_hub gobang_accounts gobang_rooms gobang_lobby gobang_archive gobang_moderation gobang_tournaments gobang_study_service gobang_school gobang_cluster gobang_net gobang_http gobang_program)
    # GCC takes the sources of a unity file for headers, where a coroutine should use no file-local type.
    target_compile_options(${library} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endforeach()

gobang_program(gobang-server SOURCES program/main.cpp LINK gobang::program CLI11::CLI11)
