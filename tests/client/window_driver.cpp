#include "tests/client/window_driver.hpp"

#include <algorithm>
#include <csignal>

#include "common/rules/point.hpp"
#include "tests/support/eventually.hpp"

namespace gobang::test {
namespace {

constexpr int screen_width = 1600;
constexpr int screen_height = 1000;

}  // namespace

WindowDriver::WindowDriver(const std::filesystem::path& home, const Arguments& flags, Environment environment)
    : x_server_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder_.path(), "-screen", "0",
                 std::to_string(screen_width) + "x" + std::to_string(screen_height) + "x24"}} {
    if (!eventually([&] { return x_server_.out().ends_with('\n') || !x_server_.running(); }) || !x_server_.running()) {
        throw std::runtime_error{"Xvfb did not start:\n" + x_server_.err()};
    }
    display_ = ":" + std::to_string(std::stoi(x_server_.out()));
    Arguments command{program("gobang"), "--outline", folder_ / "outline"};
    command.insert(command.end(), flags.begin(), flags.end());
    // No sound device, none of the user's session, and a hosted server that keeps to loopback.
    environment.merge(Environment{{"DISPLAY", display_},
                                  {"HOME", home},
                                  {"LANGUAGE", "en"},
                                  {"GOBANG_HOST", "127.0.0.1"},
                                  {"GOBANG_PORT", "0"},
                                  {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                                  {"XMODIFIERS", ""},
                                  {"SDL_AUDIODRIVER", "none"},
                                  {"SDL_VIDEODRIVER", "x11"},
                                  {"SDL_RENDER_DRIVER", "software"},
                                  {"SDL_FRAMEBUFFER_ACCELERATION", "0"}});
    window_.emplace(command, environment);
    const Item opened = find("window", "");
    first_size_ = {opened.width, opened.height};
    resize(800, 600);
}

WindowDriver::~WindowDriver() {
    window_.reset();
    // Asked to end, it removes its socket.
    x_server_.signal(SIGTERM);
    x_server_.wait();
}

void WindowDriver::resize(int width, int height) {
    xdotool({"search", "--sync", "--onlyvisible", "--class", "gobang", "windowmove", "0", "0", "windowsize",
             std::to_string(width), std::to_string(height)});
    find("its new size",
         [&](const Item& item) { return item.role == "window" && item.width == width && item.height == height; });
}

std::vector<WindowDriver::Item> WindowDriver::items() const {
    std::vector<Item> all;
    std::istringstream outline{contents(folder_ / "outline")};
    for (Item item; outline >> item.role >> item.x >> item.y >> item.width >> item.height;) {
        std::getline(outline.ignore(), item.name);
        all.push_back(item);
    }
    return all;
}

std::vector<std::string> WindowDriver::misfits() {
    constexpr int rounding = 1;
    const auto overlap = [](const Item& a, const Item& b) {
        return std::min(a.x + a.width, b.x + b.width) - std::max(a.x, b.x) > rounding &&
               std::min(a.y + a.height, b.y + b.height) - std::max(a.y, b.y) > rounding;
    };
    std::vector<Item> all = items();
    const Item window = all.front();
    std::erase_if(all, [](const Item& item) {
        return item.role == "window" || item.role == "value" || item.role == "typing" || item.name.empty() ||
               item.role == "wood";
    });
    std::vector<std::string> faults;
    for (Item& item : all) {
        if (item.role != "board") continue;
        // Stones on the edge reach half a cell beyond the lines.
        const int reach = item.width / (std::stoi(item.name) - 1) / 2;
        item = {item.role,  item.x - reach, item.y - reach, item.width + 2 * reach, item.height + 2 * reach,
                "the board"};
    }
    for (auto item = all.begin(); item != all.end(); ++item) {
        if (item->role == "cut") faults.push_back(item->name + " is cut short");
        if (item->role == "coordinate" && item->height < 12) faults.emplace_back("the coordinates are too small");
        if (std::min(item->x, item->y) < 0 || item->x + item->width > window.width ||
            item->y + item->height > window.height)
            faults.push_back(item->name + " is outside");
        for (auto other = all.begin(); other != item; ++other) {
            if (overlap(*item, *other)) faults.push_back(item->name + " lies on " + other->name);
        }
    }
    return faults;
}

WindowDriver::Item WindowDriver::find(const std::string& wanted, const std::function<bool(const Item&)>& matches) {
    Item item;
    const auto found = [&] {
        for (const Item& each : items()) {
            item = each;
            if (matches(item)) return true;
        }
        return !window_->running();
    };
    if (eventually(found) && window_->running()) return item;
    throw std::runtime_error{"the window never showed " + wanted + "\n" + contents(folder_ / "outline") +
                             window_->err()};
}

WindowDriver::Item WindowDriver::find(const std::string& role, const std::string& name) {
    return find(role + " " + name, [&](const Item& item) { return item.role == role && item.name == name; });
}

std::string WindowDriver::sees_one_of(const std::vector<std::string>& texts) {
    const auto holds_one = [&](const Item& item) {
        return std::ranges::any_of(texts, [&](const auto& text) { return item.name.find(text) != std::string::npos; });
    };
    return find(texts.front(), holds_one).name;
}

void WindowDriver::sees_moves(const std::string& moves) {
    find("the moves " + moves, [&](const Item& item) {
        const auto after_size = item.name.find(' ');
        return item.role == "board" &&
               (after_size == std::string::npos ? "" : item.name.substr(after_size + 1)) == moves;
    });
}

void WindowDriver::look_away() {
    xdotool({"search", "--maxdepth", "0", "--name", "", "windowfocus"});
    // SDL believes it only at an event that comes a moment later.
    int x = 0;
    const auto noticed = [&] {
        xdotool({"mousemove", std::to_string(++x % 2), "0"});
        return std::ranges::count(items(), "unfocused", &Item::role) > 0;
    };
    if (!eventually(noticed)) throw std::runtime_error{"the window kept the focus"};
}

void WindowDriver::has_title(const std::string& start) {
    const auto title = [this] { return xdotool({"search", "--onlyvisible", "--class", "gobang", "getwindowname"}); };
    if (!eventually([&] { return title().starts_with(start); }))
        throw std::runtime_error{"the title is " + title() + "and not " + start};
}

void WindowDriver::click_until_taken(const std::function<std::pair<int, int>()>& aim, int times) {
    const auto taken = [&] {
        const auto place = aim();
        const Item before = find("clicks", "");
        click_at(place, times);
        const auto counted = [&](const Item& now) { return now.role == "clicks" && now.x >= before.x + times; };
        return find("the click", counted).y > before.y;
    };
    if (!eventually(taken)) throw std::runtime_error{"the window takes no click\n" + contents(folder_ / "outline")};
}

void WindowDriver::click(const std::string& name, const std::string& role) {
    click_until_taken([&] { return find(role, name).middle(); });
}

void WindowDriver::click_disabled(const std::string& name) { click_at(find("disabled", name).middle()); }

void WindowDriver::double_click(const std::string& name) {
    click_until_taken([&] { return find("button", name).middle(); }, 2);
}

void WindowDriver::fill(const std::string& field, const std::string& text) {
    click(field, "field");
    find("typing", field);
    xdotool({"key", "ctrl+a", "type", text});
    std::string dots;
    for (std::size_t i = 0; i < text.size(); ++i) dots += "•";
    find("the text " + text,
         [&](const Item& item) { return item.role == "value" && (item.name == text || item.name == dots); });
}

void WindowDriver::press(const Arguments& keys) {
    Arguments arguments{"key"};
    arguments.insert(arguments.end(), keys.begin(), keys.end());
    xdotool(arguments);
}

std::pair<int, int> WindowDriver::place_of(std::string_view point, double offset_cells) {
    const Item board = find("a board", [](const Item& item) { return item.role == "board"; });
    const double cell = board.width / (std::stod(board.name) - 1);
    const auto [col, row] = parse_point(point).value();
    return {static_cast<int>(board.x + (col + offset_cells) * cell),
            static_cast<int>(board.y + board.height - (row + offset_cells) * cell)};
}

void WindowDriver::click_point(std::string_view point, int times) {
    const auto aim = [&] {
        find("wood", "playable");
        return place_of(point);
    };
    click_until_taken(aim, times);
}

void WindowDriver::play(std::string_view point) {
    click_point(point);
    find("a stone on " + std::string{point}, [&](const Item& item) {
        return item.role == "board" && (item.name + " ").find(" " + std::string{point} + " ") != std::string::npos;
    });
}

unsigned WindowDriver::colour_near(std::string_view point) {
    // The file is a header and then the rows, with blue, green, red and a spare byte for each pixel.
    const auto [x, y] = place_of(point, 0.22);
    std::ifstream screen{folder_ / "Xvfb_screen0", std::ios::binary};
    screen.seekg(4 * (x - (screen_height - y) * screen_width), std::ios::end);
    unsigned colour = 0;
    for (const int shift : {0, 8, 16}) colour |= static_cast<unsigned>(screen.get()) << shift;
    return colour;
}

void WindowDriver::click_at(std::pair<int, int> place, int times) {
    xdotool({"mousemove", std::to_string(place.first), std::to_string(place.second), "click", "--repeat",
             std::to_string(times), "--delay", "60", "1"});
}

std::string WindowDriver::xdotool(Arguments arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    const Finished done = run(arguments, {{"DISPLAY", display_}});
    if (done.status != 0) throw std::runtime_error{"xdotool failed: " + done.err};
    return done.out;
}

int WindowDriver::close() {
    window_->signal(SIGTERM);
    return window_->wait();
}

}  // namespace gobang::test
