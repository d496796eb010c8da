#include <algorithm>

#include "client/core/net/room_link.hpp"
#include "client/core/view/calendar.hpp"
#include "client/core/view/phrases.hpp"
#include "client/core/view/typed_values.hpp"
#include "client/terminal/club_text.hpp"
#include "client/terminal/herald.hpp"
#include "client/terminal/lobby.hpp"
#include "client/terminal/narrator.hpp"
#include "client/terminal/remote.hpp"
#include "client/terminal/sitting.hpp"
#include "client/terminal/steward.hpp"
#include "common/text/translate.hpp"

namespace gobang::terminal {
namespace {

using Stage = client::OnlineTable::Stage;

bool needs_name(std::string_view word) {
    return word == "challenge" || word == "profile" || word == "block" || word == "unblock" || word == "report";
}

/// From "NAME", "NAME, 5+3" or "NAME, 3 days".
tl::expected<protocol::Create, std::string> challenge_in(const std::string& text, protocol::Terms terms) {
    const auto [name, pace] = split_at_comma(text);
    if (client::plain_text(pace).find_first_not_of("0123456789.+ ") != std::string::npos) {
        const auto days = client::parse_days(pace);
        if (!days) return tl::make_unexpected(days.error());
        terms = {terms.variant, std::nullopt, terms.rated, *days};
    } else if (!pace.empty()) {
        const auto clock = client::parse_clock(pace);
        if (!clock) return tl::make_unexpected(clock.error());
        terms = {terms.variant, *clock, terms.rated};
    }
    return protocol::Create{.terms = terms, .color = protocol::ColorWish::random, .opponent = name};
}

/// One room at a time or else the lobby, with word of the player's others.
class OnlineSitting {
public:
    OnlineSitting(const client::Login& login, std::optional<protocol::Request> entry, const protocol::Terms& terms)
        : entry_{std::move(entry)}, terms_{terms}, session_{login, client::Keyring{}, [this] { console_.wake(); }} {
        if (const auto* join = entry_ ? std::get_if<protocol::JoinTournament>(&*entry_) : nullptr) {
            steward_.attend(join->tournament);
            entry_.reset();
        }
        returns_to_lobby_ = !entry_;
    }

    void run() {
        for (poll(); !done(); poll()) {
            if (line_ && may_obey(*line_)) {
                obey(*std::exchange(line_, std::nullopt));
            } else if (const auto typed = console_.wait(narrator_.wake_by(deadline()), !line_)) {
                line_ = split_line(*typed);
            }
        }
    }

private:
    bool present() const { return table_ && table_->stage() == Stage::present; }
    bool arrived() const { return arrived_ && !next_table_ && (!table_ || present()); }

    std::optional<Instant> deadline() const {
        return steward_.deadline() ? std::min(steward_.deadline(), session_.deadline()) : session_.deadline();
    }

    void poll() {
        session_.poll(Instant::clock::now());
        if (const auto warning = session_.take_warning()) narrator_.say(*warning);
        if (session_.phase() == client::Session::Phase::stopped) fail_for(session_);
        games_.poll();
        if (session_.online() && !std::exchange(arrived_, true) && entry_) table_ = games_.open(*entry_);
        if (!arrived_) return;
        if (std::exchange(was_online_, session_.online()) != session_.online()) {
            narrator_.say(session_.online() ? tr("Back online.") : tr("Offline. Reconnecting…"));
        }
        change_tables();
        lobby_.report(!table_);
        if (present()) {
            const auto seat = table_->seat();
            narrator_.report(*table_,
                             seat ? table_->claimable_in(opponent(*seat), Instant::clock::now()) : std::nullopt);
            tell_link();
            tell_chat();
        }
        // What needs the player comes last, below the page or the board.
        if (table_ ? table_->stage() == Stage::entering : !session_.settled()) return;
        steward_.report(table_.get());
        if (!next_table_) follow_summons();
        herald_.tell(table_.get());
    }

    void follow_summons() {
        const auto room = steward_.take_summons(table_.get());
        if (!room) return;
        returns_to_lobby_ = true;
        enter(protocol::Join{*room});
        console_.wake();
    }

    void change_tables() {
        if (next_table_ && next_table_->stage() == Stage::gone) {
            narrator_.say(std::exchange(next_table_, nullptr)->farewell());
        } else if (next_table_ && next_table_->stage() == Stage::present) {
            show(std::exchange(next_table_, nullptr));
        }
        if (next_table_ || !table_ || table_->stage() != Stage::gone) return;
        // The server closes a search when another of the player's games begins.
        const auto others = games_.list(table_.get());
        if (table_->state().seeking && !returns_to_lobby_ && !others.empty()) {
            enter(protocol::Join{others.front().room});
            console_.wake();
        } else if (returns_to_lobby_) {
            narrator_.say(table_->farewell());
            show(nullptr);
        } else if (!table_->state().result) {
            herald_.tell(table_.get());
            throw Failure{table_->farewell()};
        }
    }

    void enter(protocol::Request entry) { next_table_ = games_.open(std::move(entry)); }

    void show(std::shared_ptr<client::OnlineTable> table) {
        table_ = std::move(table);
        returns_to_lobby_ = returns_to_lobby_ || !table_;
        narrator_.start_afresh();
        link_told_ = false;
        chat_told_until_ = {};
        // The next poll lets go of the last table.
        console_.wake();
    }

    void tell_link() {
        const protocol::State& state = table_->state();
        if (state.status != Status::waiting || state.seeking || state.tournament || std::exchange(link_told_, true))
            return;
        narrator_.say(tr("In a browser: {}",
                         client::room_link(session_.server(), session_.me(), session_.certified(), state.room)));
    }

    void tell_chat() {
        for (const protocol::Said& said : table_->chat()) {
            if (said.at <= chat_told_until_) continue;
            chat_told_until_ = said.at;
            const std::string mark = said.spectators_only ? fmt::format("[{}] ", tr("Spectators only")) : "";
            narrator_.say(fmt::format("{}<{}> {}", mark, client::player_name(said.from), said.text));
        }
    }

    void obey(const TypedLine& line) {
        if (narrator_.take_answer(line)) return;
        if (line.word == "quit") return narrator_.ask(games_.leave_warning(), [this] { quits_ = true; });
        if (lobby_.obey(line, table_.get()) || steward_.obey(line, table_.get()) || obey_way(line) ||
            obey_challenge(line))
            return;
        if (line.word == "board") herald_.start_afresh();
        if (line.word == "help") {
            console_.print((table_ ? typing_help() : "") + club_help());
        } else if (line.word == "games") {
            console_.print(tabulate(client::listing_of(games_.all(), client::calendar_now())));
        } else if (needs_name(line.word)) {
            narrator_.say(tr("Type {} and a player's name.", line.word));
        } else if (!table_) {
            narrator_.refuse(line);
        } else if (line.word == "say" && !line.rest.empty()) {
            table_->say(line.rest);
        } else if (line.word == "close" && table_->view(Instant::clock::now()).button("close_room")) {
            returns_to_lobby_ = true;
            table_->close_room();
        } else {
            narrator_.obey(line, *table_);
        }
    }

    /// The words that lead elsewhere.
    bool obey_way(const TypedLine& line) {
        if (line.word == "go") {
            go_to(line.rest);
        } else if (line.word == "next") {
            go_on();
        } else if (line.word == "watch") {
            const auto room = line.rest.empty() ? lobby_.best_room() : line.rest;
            room ? enter(protocol::Watch{*room}) : ask_for_code(line);
        } else if (line.word == "quick") {
            enter(protocol::QuickMatch{terms_});
        } else if (line.word == "computer") {
            enter(protocol::Create{.terms = {terms_.variant, terms_.clock, false}, .computer = client::first_level});
        } else if (line.word == "lobby" || (line.word == "board" && !table_)) {
            lobby_.report(false);
            herald_.start_afresh();
            show(nullptr);
        } else {
            return false;
        }
        return true;
    }

    void ask_for_code(const TypedLine& line) { narrator_.say(tr("Type {} and a room's code.", line.word)); }

    void go_to(const std::string& room) {
        const auto others = games_.all(table_.get());
        if (room.empty() && others.empty()) return narrator_.say(tr("You have no other game."));
        enter(protocol::Join{room.empty() ? others.front().room : room});
    }

    void go_on() {
        if (const auto level = table_ ? table_->view(Instant::clock::now()).next_level : std::nullopt)
            return enter(table_->against_level(*level));
        const auto next = games_.next(table_.get());
        next ? enter(protocol::Join{next->room}) : narrator_.say(tr("No other game needs you now."));
    }

    bool obey_challenge(const TypedLine& line) {
        if (line.word == "challenge" && !line.rest.empty()) {
            const auto challenge = challenge_in(line.rest, terms_);
            challenge ? enter(*challenge) : narrator_.say(challenge.error());
        } else if (line.word == "challenges") {
            list_challenges();
        } else if (line.word == "accept" || line.word == "decline") {
            answer_challenge(line);
        } else {
            return false;
        }
        return true;
    }

    void list_challenges() {
        console_.print(tabulate(client::listing_of(games_.challenges(), client::calendar_now())));
    }

    /// It is named by its room or its sender, unless it is the only one.
    void answer_challenge(const TypedLine& line) {
        auto meant = games_.challenges();
        std::erase_if(meant, [&](const protocol::Challenge& each) {
            return !line.rest.empty() && each.room != client::room_code_in(line.rest) &&
                   client::plain_text(each.from) != client::plain_text(line.rest);
        });
        if (meant.size() != 1) {
            list_challenges();
            if (!games_.challenges().empty()) ask_for_code(line);
        } else if (line.word == "accept") {
            enter(protocol::Join{meant.front().room});
        } else {
            games_.decline(meant.front().room);
            narrator_.say(tr("You decline the challenge of {}.", meant.front().from));
        }
    }

    /// A script cannot see the board, so its lines wait for the server's answers, and its moves for their turn.
    bool may_obey(const TypedLine& line) const {
        if (console_.interactive()) return arrived() || line.word == "quit";
        if (!arrived() || !session_.online() || !session_.settled()) return false;
        if (table_ && narrator_.owes_hint()) return false;
        const auto command = command_in(line, table_ ? table_->state() : protocol::State{});
        const bool is_play = line.word == "hint" || (command && std::holds_alternative<command::Play>(*command));
        if (!is_play || (table_ && table_->my_turn())) return true;
        return (!table_ || !table_->seat() || table_->state().result) && !steward_.awaits_game();
    }

    /// With no more input, a script stays to see how its tournament ends, and a game unless it is slow.
    bool done() const {
        if (quits_ || (table_ && !next_table_ && table_->stage() == Stage::gone)) return true;
        if (line_ || !console_.input_ended()) return false;
        if (console_.interactive()) return true;
        return arrived() && session_.settled() && !steward_.awaits_game() &&
               (!table_ || table_->state().result || table_->state().turn_time);
    }

    Console console_;
    Narrator narrator_{console_};
    std::optional<protocol::Request> entry_;
    protocol::Terms terms_;
    client::Session session_;
    client::YourGames games_{session_};
    Lobby lobby_{console_, session_};
    Herald herald_{console_, session_, games_};
    Steward steward_{console_, narrator_, session_, games_};
    /// Null in the lobby.
    std::shared_ptr<client::OnlineTable> table_;
    /// It takes the other's place once it has been entered.
    std::shared_ptr<client::OnlineTable> next_table_;
    std::optional<TypedLine> line_;
    /// Whether the session has ever been online.
    bool arrived_ = false;
    /// Otherwise the sitting ends when its room is gone.
    bool returns_to_lobby_ = false;
    bool quits_ = false;
    bool was_online_ = true;
    bool link_told_ = false;
    Timestamp chat_told_until_{};
};

}  // namespace

void sit_online(const client::Login& login, const std::optional<protocol::Request>& entry,
                const protocol::Terms& terms) {
    asking_about_certificate(login,
                             [&](const client::Login& accepted) { OnlineSitting{accepted, entry, terms}.run(); });
}

}  // namespace gobang::terminal
