#include "client/core/net/finder.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/ui/text_field.hpp"
#include "common/platform/network.hpp"

namespace gobang::desktop {
namespace {

std::string hosting_advice(const std::optional<client::Address>& for_friends) {
    if (!for_friends) return tr("This computer is on no network, so friends cannot reach it yet.");
    return tr(
        "Friends on your network can use “Find servers”, or type {}. The server stops when you close "
        "this window, and keeps its games for the next time.",
        to_string(*for_friends));
}

using Phase = client::Session::Phase;

/// In groups, for two people to compare by eye.
std::string readable_key(std::string_view key) {
    std::string text;
    for (std::size_t i = 0; i < key.size(); i += 8) text += std::string{key.substr(i, 8)} + " ";
    return text;
}

class ConnectScreen : public Screen {
public:
    ConnectScreen(Shell& shell, Errand errand)
        : Screen{shell}, entry_{std::move(errand.entry)}, wants_leaderboard_{errand.leaderboard} {
        const Preferences& last = shell.preferences();
        const std::string last_server = last.servers.empty() ? "localhost" : last.servers.front();
        server_.set_text(errand.server.empty() ? last_server : errand.server);
        name_.set_text(errand.name.empty() ? last.name : errand.name);
        name_.focus();
        const bool only_watches = wants_leaderboard_ || (entry_ && std::holds_alternative<protocol::Watch>(*entry_));
        if (errand.at_once && (only_watches || !name_.text().empty())) connect();
    }

    std::string title() const override { return tr("Play online"); }

    void uncovered() override { came_back_ = true; }

    void leave() override {
        cancel();
        Screen::leave();
    }

    void tick(Ui& ui) override {
        if (starting_server_) follow_hosted_server(ui);
        if (!shell().connection() || !session().online()) return;
        if (connecting_) go_inside();
        if (!session().me().name.empty()) follow_name();
    }

    View view(Ui& ui) override {
        // Going back from the lobby ends the connection, unless a game needs it.
        if (std::exchange(came_back_, false) && shell().connection() && !connection().has_business())
            shell().disconnect();
        return row({panel(sign_in_form(), 24).grown(1.3F), panel(servers(ui)).grown()}, 12)
            .at_least({0, 440})
            .centred(780);
    }

private:
    View sign_in_form() {
        const auto submit = [this] {
            if (!connecting_) connect();
        };
        return column(
            {server_.captioned(tr("Server"), tr("Name or address, and :port if needed"), submit),
             name_.captioned(tr("Your name"), tr("Leave it empty to only watch"), submit),
             password_.captioned(tr("Password"), tr("Only if you set one"), submit),
             when(asks_server_password_, server_password_.captioned(tr("Server's password"), "", submit)),
             button(connecting_ ? tr("Connecting…") : tr("Connect"), submit, enabled_if(!connecting_, Look::primary))
                 .at_least({0, 42}),
             problem_.empty()
                 ? paragraph(tr("There is no sign-up. A free name becomes yours, and this computer remembers it."),
                             note_style)
                 : paragraph(problem_, problem_style),
             when(connecting_, button(
                                   tr("Cancel"), [this] { cancel(); }, Look::quiet))},
            12);
    }

    View servers(Ui& ui) {
        Views rows;
        const auto say = [&](const std::string& text, const TextStyle& style) {
            rows.push_back(label(text, style).padded(8, 6));
        };
        if (finder_) {
            const bool searching = ui.now() < search_ends_;
            if (searching) ui.wake_at(search_ends_);
            say(tr("On this network"), note_style);
            const auto nearby = finder_->found();
            for (const auto& server : nearby)
                rows.push_back(server_row(to_string(server.address), server.announcement.name));
            if (nearby.empty())
                say(searching ? tr("Searching…") : tr("No server answered"), body_style.in(theme::faint));
        }
        say(tr("Recent servers"), note_style);
        for (const std::string& server : shell().preferences().servers) rows.push_back(server_row(server, ""));
        if (shell().preferences().servers.empty()) say(tr("None yet"), body_style.in(theme::faint));
        const auto start_hosting = [this] { host(); };
        const auto& hosted = shell().hosted_server();
        const View lock = host_password_.captioned(tr("Password for a game that you host"), tr("None: anyone can join"),
                                                   start_hosting);
        return column({drawing({}, scroller_.view(column(rows, 2)).show).grown(),
                       button(tr("Find servers"), [this] { search(Instant::clock::now()); }), divider(),
                       when(!hosted || hosted->failure(), lock),
                       button(tr("Host a game"), start_hosting, enabled_if(!starting_server_))});
    }

    View server_row(const std::string& address, const std::string& name) {
        const auto pick = [this, address] {
            server_.set_text(address);
            name_.focus();
        };
        return pressable(
            {address, pick, address == server_.trimmed_text() ? Look::plain : Look::quiet},
            row({label(address, body_style, ""), label(name, note_style.aligned(Align::right)).grown()}).padded(8, 5));
    }

    void search(Instant now) {
        std::vector<std::string> targets = broadcast_addresses();
        // A broadcast reaches this machine too, so it needs asking only when it is on no network.
        if (targets.empty()) targets.emplace_back("127.0.0.1");
        finder_.emplace(targets, protocol::default_port, Window::wake);
        search_ends_ = now + std::chrono::seconds{2};
    }

    void host() {
        auto& hosted = shell().hosted_server();
        if (!hosted || hosted->failure()) hosted.emplace(host_password_.text());
        starting_server_ = true;
    }

    void follow_hosted_server(Ui& ui) {
        client::HostedServer& hosted = shell().hosted_server().value();
        hosted.poll();
        ui.wake_at(ui.now() + Millis{50});
        starting_server_ = !hosted.address() && !hosted.failure();
        problem_ = hosted.failure().value_or("");
        if (!hosted.address()) return;
        server_.set_text(to_string(*hosted.address()));
        server_password_.set_text(host_password_.text());
        name_.focus();
        shell().tell(tr("Your server is running"), hosting_advice(hosted.address_to_share()));
    }

    void connect(std::string accepted_key = {}) {
        const auto address = client::parse_address(server_.text());
        problem_ = address ? "" : address.error();
        if (!address) return;
        const client::Login login{*address, name_.trimmed_text(), password_.text(), server_password_.text(),
                                  std::move(accepted_key)};
        const auto sign_in = [this, login] {
            shell().connect(login);
            known_name_.clear();
            connecting_ = true;
        };
        if (!shell().connection() || session().phase() == Phase::connecting) return sign_in();
        if (to_string(session().server()) == to_string(login.server) && session().login_name() == login.name)
            return go_inside();
        const std::string at_stake = connection().games().leave_warning();
        if (at_stake.empty()) return sign_in();
        shell().ask({tr("Leave the game?"), at_stake, {{tr("Leave"), sign_in, Look::danger}}});
    }

    void cancel() {
        if (std::exchange(connecting_, false)) shell().disconnect();
    }

    void go_inside() {
        connecting_ = false;
        password_.set_text("");
        shell().preferences().remember_server(to_string(session().server()));
        auto& hosted = shell().hosted_server();
        if (hosted && hosted->address() && to_string(*hosted->address()) == to_string(session().server()) &&
            connection().signed_in())
            hosted->make_moderator(session().me().player);
        shell().open(lobby_screen(shell(), wants_leaderboard_));
        if (const auto entry = std::exchange(entry_, std::nullopt)) shell().open(screen_for(*entry));
    }

    std::unique_ptr<Screen> screen_for(const protocol::Request& entry) {
        if (const auto* draft = std::get_if<protocol::Create>(&entry)) return room_setup_screen(shell(), *draft);
        const auto* event = std::get_if<protocol::GetTournament>(&entry);
        return event ? tournament_screen(shell(), event->tournament) : online_game_screen(shell(), entry);
    }

    /// Only a change is taken over, since the user may also edit the name in the settings.
    void follow_name() {
        if (std::exchange(known_name_, session().login_name()) == session().login_name()) return;
        shell().preferences().name = known_name_;
        name_.set_text(known_name_);
    }

    void disconnected(const client::Trouble& trouble) override {
        connecting_ = false;
        if (trouble.signed_out) {
            name_.set_text("");
            server_password_.set_text("");
        }
        problem_ = trouble.text;
        if (trouble.code == Code::server_locked) {
            asks_server_password_ = true;
            server_password_.focus();
        }
        if (trouble.new_key) trouble.flaw ? offer_doubtful_key(*trouble.new_key) : offer_new_key(*trouble.new_key);
    }

    void offer_doubtful_key(const std::string& key) {
        shell().ask({tr("The server's certificate is not valid"),
                     problem_ + " " + tr("The key is {}", readable_key(key)),
                     {{tr("Accept the key"), [this, key] { connect(key); }, Look::danger}}});
    }

    void offer_new_key(const std::string& key) {
        shell().ask({tr("The server's key has changed"),
                     problem_ + " " + tr("The new key is {}", readable_key(key)),
                     {{tr("Accept the new key"), [this, key] { connect(key); }, Look::danger}}});
    }

    TextField server_{300};
    TextField name_{protocol::name_length.max * 2};
    TextField password_{protocol::password_length.max, TextField::Echo::dots};
    TextField server_password_{protocol::password_length.max, TextField::Echo::dots};
    TextField host_password_{protocol::password_length.max, TextField::Echo::dots};
    bool asks_server_password_ = false;
    std::string problem_;
    std::string known_name_;
    std::optional<protocol::Request> entry_;
    bool wants_leaderboard_;
    bool connecting_ = false;
    bool came_back_ = false;
    std::optional<client::Finder> finder_;
    Instant search_ends_;
    bool starting_server_ = false;
    Scroller scroller_;
};

}  // namespace

std::unique_ptr<Screen> connect_screen(Shell& shell, Errand errand) {
    return std::make_unique<ConnectScreen>(shell, std::move(errand));
}

}  // namespace gobang::desktop
