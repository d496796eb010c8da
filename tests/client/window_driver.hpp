#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "tests/support/process.hpp"

namespace gobang::test {

/// A real `gobang` window on an X server of its own, worked by mouse and keyboard. Its outline tells where things are.
/// Each function waits for what it needs, and throws with the outline if that never comes.
class WindowDriver {
public:
    explicit WindowDriver(const std::filesystem::path& home, const Arguments& flags = {}, Environment environment = {});
    WindowDriver(const WindowDriver&) = delete;
    WindowDriver& operator=(const WindowDriver&) = delete;
    ~WindowDriver();

    void click(const std::string& name, const std::string& role = "button");
    void click_disabled(const std::string& name);
    void double_click(const std::string& name);
    /// Replaces what a field holds.
    void fill(const std::string& field, const std::string& text);
    void press(const Arguments& keys);
    void click_point(std::string_view point, int times = 1);
    void double_click_point(std::string_view point) { click_point(point, 2); }
    /// Clicks the point when it is the user's turn, and waits for the stone.
    void play(std::string_view point);
    void resize(int width, int height);
    /// Takes the keyboard's focus from the window.
    void look_away();

    /// Returns the whole text that holds this part.
    std::string sees(const std::string& text) { return sees_one_of({text}); }
    std::string sees_one_of(const std::vector<std::string>& texts);
    void sees_moves(const std::string& moves);
    /// As the X server has it.
    void has_title(const std::string& start);
    /// The colour, as 0xRRGGBB, that the X server shows a little off a point, clear of the lines and the marks.
    unsigned colour_near(std::string_view point);

    /// What is wrong with the layout: text that is cut short, and things that lie outside the window or on each other.
    std::vector<std::string> misfits();
    /// As it opened, before it was made small for the test.
    std::pair<int, int> first_size() const { return first_size_; }

    /// Closes the window as the user would, and returns the exit status.
    int close();

private:
    struct Item {
        std::string role;
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        std::string name;

        std::pair<int, int> middle() const { return {x + width / 2, y + height / 2}; }
    };

    std::vector<Item> items() const;
    Item find(const std::string& wanted, const std::function<bool(const Item&)>& matches);
    Item find(const std::string& role, const std::string& name);
    std::pair<int, int> place_of(std::string_view point, double offset_cells = 0);
    void click_at(std::pair<int, int> place, int times = 1);
    /// News from the server can move a control between the aim and the click, which the window then ignores.
    void click_until_taken(const std::function<std::pair<int, int>()>& aim, int times = 1);
    std::string xdotool(Arguments arguments);

    TempFolder folder_;
    Process x_server_;
    std::string display_;
    std::pair<int, int> first_size_;
    std::optional<Process> window_;
};

}  // namespace gobang::test
