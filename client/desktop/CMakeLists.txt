pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_mixer SDL2_ttf>=2.20 fontconfig)

gobang_library(desktop
    SOURCES
        board/board_view.cpp
        board/materials.cpp
        platform/canvas.cpp
        platform/fonts.cpp
        platform/speaker.cpp
        platform/window.cpp
        sound/effects.cpp
        sound/music.cpp
        sound/score.cpp
        sound/synth.cpp
        ui/line_editor.cpp
        ui/shapes.cpp
        ui/text.cpp
        ui/text_field.cpp
        ui/ui.cpp
        ui/widgets.cpp
    PUBLIC gobang::client
    PRIVATE PkgConfig::sdl)
