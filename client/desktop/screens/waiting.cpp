#include "client/core/tables/job.hpp"
#include "client/desktop/screens/screens.hpp"

namespace gobang::desktop {
namespace {

class WaitingScreen : public Screen {
public:
    WaitingScreen(Shell& shell, std::string title, SlowWork work)
        : Screen{shell},
          title_{std::move(title)},
          job_{Window::wake, [work = std::move(work)](const auto& /*stop*/) { return work(); }} {}

    std::string title() const override { return title_; }
    View view(Ui& /*ui*/) override { return placeholder(title_); }

    // The work cannot be stopped, so closing at once would hold up the window until it ends.
    void leave() override { unwanted_ = true; }

    void tick(Ui& ui) override {
        if (!is_on_top()) return;
        const auto sequel = job_.take();
        if (!sequel) return;
        shell().close();
        if (!unwanted_) ui.defer(*sequel);
    }

private:
    std::string title_;
    bool unwanted_ = false;
    client::Job<Callback> job_;
};

}  // namespace

std::unique_ptr<Screen> waiting_screen(Shell& shell, std::string title, SlowWork work) {
    return std::make_unique<WaitingScreen>(shell, std::move(title), std::move(work));
}

}  // namespace gobang::desktop
