#include "server/moderation/desk.hpp"

#include <algorithm>

#include "server/base/secrets.hpp"
#include "server/moderation/lists.hpp"
#include "server/moderation/measures.hpp"

namespace gobang::server {
namespace {

using store::Store;

Expected<> check_role(Store& store, store::PlayerId id) {
    const store::Account account = store.players->get(id);
    if (account.rights.moderator && !account.banned) return {};
    return refuse(moderators_only());
}

/// The accused's last line, and those that led up to it.
std::span<const store::ChatLine> in_question(std::span<const store::ChatLine> lines, store::PlayerId accused) {
    while (!lines.empty() && lines.back().speaker != accused) lines = lines.first(lines.size() - 1);
    return lines.last(std::min(lines.size(), limits::reported_lines));
}

Expected<> file(Store& store, store::Report report, const std::string& name, std::span<const store::ChatLine> lines) {
    const auto accused = store.players->find(name);
    if (!accused || accused->kind == store::PlayerKind::computer) return refuse(no_such_player());
    if (accused->id == report.reporter)
        return refuse(Code::bad_request, "You cannot report yourself.", {.cause = Cause::yourself});
    if (store.moderation->open_reports(report.reporter) >= limits::open_reports_per_player) {
        return refuse(Code::too_many, "The moderators have yet to read your earlier reports.",
                      {.cause = Cause::reports});
    }
    report.accused = accused->id;
    const std::string conversation = conversation_of(store.moderation->file(report));
    lines = in_question(lines, accused->id);
    // A report that is repeated when its lines have scrolled away keeps them.
    if (!lines.empty()) store.chats->clear(conversation);
    for (const store::ChatLine& line : lines) store.chats->add(conversation, line);
    return {};
}

Expected<> check_about(const protocol::SetAbout& about) {
    std::string welcome = about.welcome.value_or("");
    std::erase(welcome, '\n');
    return check_text("name", about.name.value_or(""))
        .and_then([&] { return check_text("welcome", welcome); })
        .and_then([&] { return check_text("announcement", about.announcement.value_or("")); });
}

}  // namespace

Desk::Desk(Hub& hub, Queries& queries, Accounts& accounts, Rooms& rooms, Clubhouse& clubhouse)
    : context_{hub.context()},
      queries_{queries},
      accounts_{accounts},
      rooms_{rooms},
      clubhouse_{clubhouse},
      reports_{limits::reports, "reports", context_.policy.rate_limits} {
    using namespace protocol;
    hub.attach(*this);
    hub.serve<Report>(std::bind_front(&Desk::report, this));
    hub.serve<Moderate>(std::bind_front(&Desk::moderate, this));
    hub.serve<CloseReport>(std::bind_front(&Desk::close_report, this));
    hub.serve<SetAbout>(std::bind_front(&Desk::set_about, this));
    hub.serve<ListMembers>(std::bind_front(&Desk::read<ListMembers>, this));
    hub.serve<ListReports>(std::bind_front(&Desk::read<ListReports>, this));
    hub.serve<GetReportLines>(std::bind_front(&Desk::read<GetReportLines>, this));
    hub.serve<GetLog>(std::bind_front(&Desk::read<GetLog>, this));
}

template <class Message>
Async<Expected<typename Message::Reply>> Desk::read(Session& session, const Message& request) {
    const store::PlayerId id = session.player->id;
    co_return co_await queries_.run(
        session, [&](Store& store) { return check_role(store, id).map([&] { return answer(store, request); }); });
}

Async<Expected<>> Desk::report(Session& session, const protocol::Report& request) {
    const auto sound = check_text("reason", request.reason).and_then([&] {
        return reports_.take(session.player->public_id, context_.now());
    });
    if (!sound) co_return sound;

    store::Report report{.at = context_.runtime.calendar(), .reporter = session.player->id, .reason = request.reason};
    const ChatLog* chat = &clubhouse_.chat();
    bool plays_there = false;
    if (request.room) {
        const auto room = rooms_.find(session, *request.room);
        if (!room) co_return refuse(room.error());
        chat = &(*room)->chat();
        plays_there = (*room)->seat_of(session.player).has_value();
        report.room = (*room)->code();
        report.game = (*room)->state().game;
    }
    std::vector lines(chat->lines().begin(), chat->lines().end());
    // The reporter may be a moderator, who would then read advice on their own game.
    std::erase_if(lines, [&](const store::ChatLine& line) { return plays_there && line.spectators_only; });
    const auto filed =
        co_await context_.ledger.transact([&](Store& store) { return file(store, report, request.player, lines); });
    co_return filed.map([&] { count_work(); });
}

Async<Expected<protocol::Moderated>> Desk::moderate(Session& session, const protocol::Moderate& request) {
    if (const auto sound = check_text("reason", request.reason); !sound) co_return refuse(sound.error());
    const Authority by{session.player->id, context_.runtime.calendar()};
    protocol::Moderated reply;
    Expected<std::string> hash;
    if (request.action == protocol::Measure::reset) {
        reply.password = new_password();
        const std::string payer = session.player->public_id;
        hash = co_await accounts_.passwords().hash(session, payer, *reply.password);
        if (!hash) co_return refuse(hash.error());
    }

    std::optional<Accounts::Keys> changed;
    const auto taken = co_await context_.ledger.transact([&](Store& store) {
        return check_role(store, *by.moderator)
            .and_then([&] { return take_measure(store, by, request, *hash); })
            .map([&](const std::optional<store::Account>& account) {
                if (account) changed = Accounts::changed_keys(store, account->id);
            });
    });
    co_return taken.map([&] {
        log::info("a moderator's {} of {:?}", name_of(request.action), changed ? changed->account.name : *request.game);
        if (changed) accounts_.enforce(*changed);
        return reply;
    });
}

Async<Expected<>> Desk::close_report(Session& session, const protocol::CloseReport& request) {
    if (const auto sound = check_text("reason", request.reason); !sound) co_return sound;
    const store::PlayerId id = session.player->id;
    const Timestamp now = context_.runtime.calendar();
    const auto closed = co_await context_.ledger.transact([&](Store& store) -> Expected<> {
        if (auto allowed = check_role(store, id); !allowed) return allowed;
        const auto report = store.moderation->find(request.report);
        if (!report || !report->open) return refuse(Code::stale, "That report is not open.");
        if (report->accused == id) {
            return refuse(Code::not_allowed, "Another moderator has to close a report of you.",
                          {.cause = Cause::yourself});
        }
        store.moderation->close(report->id);
        store.moderation->note({now, id, "close_report", report->accused, "", request.reason});
        return {};
    });
    co_return closed.map([&] { count_work(); });
}

Async<Expected<>> Desk::set_about(Session& session, const protocol::SetAbout& request) {
    if (const auto sound = check_about(request); !sound) co_return sound;
    const store::PlayerId id = session.player->id;
    const Timestamp now = context_.runtime.calendar();
    auto about = co_await context_.ledger.transact([&](Store& store) {
        return check_role(store, id).map([&] {
            const protocol::About before = clubhouse_.about_in(store);
            Clubhouse::store_about(store, request);
            protocol::About after = clubhouse_.about_in(store);
            const auto note = [&](bool changed, const char* action, const std::string& detail) {
                if (changed) store.moderation->note({now, id, action, std::nullopt, detail});
            };
            note(after.name != before.name, "set_name", after.name);
            note(after.welcome != before.welcome, "set_welcome", "");
            note(after.announcement != before.announcement, "announce", after.announcement);
            note(after.approves_names != before.approves_names, after.approves_names ? "approval_on" : "approval_off",
                 "");
            return after;
        });
    });
    co_return about.map([&](const protocol::About& changed) {
        clubhouse_.show(changed);
        context_.spread(News::club);
    });
}

void Desk::signed_in(Session& session) {
    const store::Rights& rights = session.player->rights;
    if (rights.moderator) moderators_.insert(session.player->id);
    if ((rights.moderator || rights.pending) && is_connected_here(session)) count_work();
}

void Desk::account_changed(const store::Account& account) {
    account.rights.moderator ? static_cast<void>(moderators_.insert(account.id))
                             : static_cast<void>(moderators_.erase(account.id));
    count_work();
}

void Desk::count_work() {
    if (moderators_.empty()) return;
    const auto count = [](Store& store) {
        return protocol::ToModerate{store.moderation->open_reports(std::nullopt), store.players->pending_names()};
    };
    context_.transact_then(count, [this](const protocol::ToModerate& work) {
        for (const store::PlayerId id : moderators_) {
            const Player* moderator = context_.roster.find(id);
            if (moderator && moderator->rights.moderator) context_.tell(moderator->sessions, work);
        }
    });
}

}  // namespace gobang::server
