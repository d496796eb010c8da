#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "client/desktop/ui/layout.hpp"
#include "client/desktop/ui/line_editor.hpp"

namespace gobang::desktop {

/// One line of input, with selection, the clipboard and composition by an input method.
class TextField {
public:
    enum class Echo : std::uint8_t { text, dots };

    explicit TextField(std::size_t max_length, Echo echo = Echo::text) : editor_{max_length}, echo_{echo} {}

    /// Enter calls `entered`. The hint shows while the field is empty.
    View view(const std::string& name, const std::string& hint, Callback entered = [] {});
    /// With its name above it.
    View captioned(const std::string& name, const std::string& hint, Callback entered);

    std::string text() const;
    std::string trimmed_text() const;
    void set_text(std::string_view text);
    void insert(std::string_view text) { editor_.insert(text); }
    void select_all() { editor_.select_all(); }
    /// Takes the keyboard when next shown.
    void focus() { wants_focus_ = true; }

private:
    /// Returns whether Enter was pressed.
    bool show(Ui& ui, Rect rect, std::string_view name, std::string_view hint);
    std::string echoed(const std::u32string& characters) const;
    /// The first `length` characters as they are drawn.
    std::string shown(std::size_t length) const;
    float offset_of(Canvas& canvas, std::size_t position) const;
    void follow_pointer(Ui& ui, Rect inside);
    void take_typing(Ui& ui);
    void draw_content(Ui& ui, Rect inside, bool focused);

    LineEditor editor_;
    Echo echo_;
    std::string composition_;
    float scroll_ = 0;
    bool wants_focus_ = false;
};

}  // namespace gobang::desktop
