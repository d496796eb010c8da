#include "client/desktop/platform/file_dialog.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/ui/text_field.hpp"
#include "common/platform/error_text.hpp"
#include "common/platform/files.hpp"
#include "common/records/format.hpp"
#include "common/text/unicode.hpp"

namespace gobang::desktop {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_folder_entries = 10'000;

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

/// The same two players may well save two games in a day.
fs::path unused_name(const fs::path& folder, const fs::path& wanted) {
    fs::path name = wanted;
    std::error_code ignored;
    for (int copy = 2; fs::exists(folder / name, ignored); ++copy) {
        name = fmt::format("{} ({}){}", wanted.stem().string(), copy, wanted.extension().string());
    }
    return name;
}

FileWish wish_for(Shell& shell, const std::string& suggested_name) {
    const fs::path last = shell.preferences().folder;
    FileWish wish{tr("Open a record"), is_folder(last) ? last : home_folder(), "", {}};
    for (const records::Format format : all_of<records::Format>())
        wish.extensions.push_back(fmt::format(".{}", name_of(format)));
    if (suggested_name.empty()) {
        wish.extensions.emplace_back(".xml");
        return wish;
    }
    wish.name_to_save = unused_name(wish.folder, suggested_name).string();
    wish.title = tr("Save the game");
    if (suggested_name.ends_with(".csv")) {
        wish.title = tr("Export CSV");
        wish.extensions = {".csv"};
    } else if (suggested_name.ends_with(".svg") || suggested_name.ends_with(".png")) {
        wish.title = tr("Export a diagram");
        wish.extensions = {fs::path{suggested_name}.extension().string()};
    }
    return wish;
}

// The preferences are UTF-8, which a folder's name need not be.
void remember_folder_of(Shell& shell, const fs::path& file) {
    if (const std::string folder = file.parent_path().string(); decode_utf8(folder))
        shell.preferences().folder = folder;
}

class FileScreen : public Screen {
public:
    FileScreen(Shell& shell, FileWish wish, FileChosen chosen)
        : Screen{shell}, wish_{std::move(wish)}, chosen_{std::move(chosen)} {
        browse(wish_.folder);
        name_.set_text(wish_.name_to_save);
        name_.select_all();
        name_.focus();
    }

    std::string title() const override { return wish_.title; }

    View view(Ui& /*ui*/) override {
        const bool named = !name_.trimmed_text().empty();
        const auto submit = [this, named] {
            if (named) pick(typed_path());
        };
        const View entries =
            entries_.empty()
                ? placeholder(problem_.empty() ? tr("No records or folders here") : problem_)
                : scroller_.list(std::ssize(entries_), 32, [this](int index) { return entry_row(entries_[index]); });
        return panel(column({row({icon_button(
                                      Icon::up, tr("Parent folder"), [this] { browse(folder_.parent_path()); },
                                      enabled_if(folder_.has_relative_path())),
                                  label(folder_.string(), body_style.in(theme::muted)).grown()}),
                             panel(entries, 6, theme::sunken),
                             row({name_.view(tr("File name"), tr("A file's name or path"), submit).grown(),
                                  button(saving_ ? tr("Save") : tr("Open"), submit, enabled_if(named, Look::primary))
                                      .at_least({120, 0})})}))
            .grown()
            .centred(720);
    }

private:
    struct Entry {
        bool is_file;
        fs::path name;

        auto operator<=>(const Entry&) const = default;
    };

    bool is_of_its_kind(const fs::path& file) const {
        return std::ranges::count(wish_.extensions, folded(printable(file.extension().string()))) > 0;
    }

    View entry_row(const Entry& entry) {
        return pressable({entry.name.string(), [this, path = folder_ / entry.name] { pick(path); }, Look::quiet},
                         row({entry.is_file ? icon(Icon::file, theme::muted) : icon(Icon::folder, theme::gold),
                              label(entry.name.string(), body_style, "").grown()},
                             0));
    }

    void browse(const fs::path& folder) {
        std::error_code error;
        folder_ = fs::weakly_canonical(folder, error);
        entries_.clear();
        scroller_ = {};
        for (fs::directory_iterator entry{folder_, error}; !error && entry != end(entry); entry.increment(error)) {
            const fs::path name = entry->path().filename();
            const bool is_file = !is_folder(entry->path());
            if (!name.string().starts_with('.') && (!is_file || is_of_its_kind(name)))
                entries_.push_back({is_file, name});
            if (entries_.size() == max_folder_entries) break;
        }
        std::ranges::sort(entries_, std::less{});
        problem_ = error ? tr("This folder cannot be read: {}.", error_text(error)) : "";
    }

    fs::path typed_path() const {
        const std::string typed = name_.trimmed_text();
        fs::path path = typed.starts_with("~/") ? home_folder() / typed.substr(2) : folder_ / typed;
        if (saving_ && !is_folder(path) && !is_of_its_kind(path)) path += wish_.extensions.front();
        return path;
    }

    void pick(const fs::path& path) {
        std::error_code ignored;
        if (is_folder(path)) {
            if (path == typed_path()) name_.set_text("");
            browse(path);
        } else if (saving_ && fs::exists(path, ignored)) {
            shell().ask({tr("Replace the file?"),
                         tr("{} already exists.", path.string()),
                         {{tr("Replace"), [this, path] { finish(path); }, Look::danger}}});
        } else {
            finish(path);
        }
    }

    void finish(const fs::path& path) {
        remember_folder_of(shell(), path);
        shell().close();
        chosen_(path);
    }

    FileWish wish_;
    bool saving_ = !wish_.name_to_save.empty();
    FileChosen chosen_;
    fs::path folder_;
    std::vector<Entry> entries_;
    std::string problem_;
    TextField name_{1024};
    Scroller scroller_;
};

}  // namespace

void choose_file(Shell& shell, const std::string& suggested_name, FileChosen chosen) {
    const FileWish wish = wish_for(shell, suggested_name);
    const auto answer = system_file_dialog(wish);
    if (!answer) return shell.open(std::make_unique<FileScreen>(shell, wish, std::move(chosen)));
    if (answer->empty()) return;
    remember_folder_of(shell, *answer);
    chosen(*answer);
}

}  // namespace gobang::desktop
