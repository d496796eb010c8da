#include "client/desktop/ui/line_editor.hpp"

#include <gmock/gmock.h>

namespace gobang::desktop {
namespace {

TEST(LineEditor, TypingReplacesTheSelection) {
    LineEditor editor{20};
    editor.insert("good 好棋");
    editor.press({.key = Key::left, .shift = true, .control = true});
    EXPECT_EQ(editor.selection(), "好棋");
    editor.insert("game");
    editor.press({Key::home});
    editor.press({Key::del});
    EXPECT_EQ(editor.characters(), U"ood game");
}

TEST(LineEditor, AnAccentGoesWithItsLetter) {
    LineEditor editor{20};
    editor.insert("cafe\u0301");
    editor.press({Key::backspace});
    EXPECT_EQ(editor.characters(), U"caf");
}

TEST(LineEditor, APasteIsOneLineAndNoLongerThanTheField) {
    LineEditor editor{5};
    editor.insert("\xff");
    editor.insert("ab\ncdefg");
    editor.insert("h");
    editor.press({Key::right});
    EXPECT_EQ(editor.characters(), U"ab cd");
    EXPECT_EQ(editor.caret(), 5);
}

}  // namespace
}  // namespace gobang::desktop
