pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_mixer SDL2_ttf>=2.20 fontconfig)

gobang_library(desktop
    SOURCES
        board/board_view.cpp
        board/chat_box.cpp
        board/materials.cpp
        board/move_picker.cpp
        board/review_graph.cpp
        board/side_panel.cpp
        connection.cpp
        platform/canvas.cpp
        platform/fonts.cpp
        platform/speaker.cpp
        platform/window.cpp
        screens/blocked.cpp
        screens/connect.cpp
        screens/file.cpp
        screens/front_page.cpp
        screens/game_screen.cpp
        screens/help.cpp
        screens/home.cpp
        screens/invite.cpp
        screens/leaderboard_tab.cpp
        screens/lobby.cpp
        screens/local_game.cpp
        screens/local_wins.cpp
        screens/online_game.cpp
        screens/password.cpp
        screens/profile.cpp
        screens/record_actions.cpp
        screens/replay.cpp
        screens/report.cpp
        screens/settings.cpp
        screens/setup.cpp
        screens/tournament.cpp
        screens/tournament_sheets.cpp
        screens/tournaments.cpp
        screens/web_page.cpp
        server_bar.cpp
        shell.cpp
        sound/effects.cpp
        sound/music.cpp
        sound/score.cpp
        sound/synth.cpp
        ui/dialog.cpp
        ui/layout.cpp
        ui/line_editor.cpp
        ui/listing_view.cpp
        ui/qr_view.cpp
        ui/shapes.cpp
        ui/text.cpp
        ui/text_field.cpp
        ui/ui.cpp
        ui/widgets.cpp
    PUBLIC gobang::client_tables
    PRIVATE gobang::qr_code PkgConfig::sdl)
target_compile_definitions(gobang_desktop PRIVATE GOBANG_VERSION="${PROJECT_VERSION}")

gobang_program(gobang SOURCES main.cpp LINK gobang::desktop CLI11::CLI11)
