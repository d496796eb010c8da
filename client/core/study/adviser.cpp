#include "client/core/study/adviser.hpp"

#include "client/bridge/outside_engine.hpp"
#include "common/text/translate.hpp"
#include "engine/study/solver.hpp"

namespace gobang::client {
namespace {

Advice ask_outside_engine(const Question& question, const std::stop_token& stop) {
    const auto game = question.position.game();
    if (!game) return {.problem = tr("Another engine needs a position that play in turns can reach.")};
    std::string fault;
    bridge::OutsideEngine outsider{{.command = {question.program}}, [&](const std::string& said) { fault = said; }};
    const auto move = outsider.move(*game, outside_engine_time, stop);
    return {.move = move, .problem = move ? "" : fault};
}

}  // namespace

void Adviser::ask(const std::optional<Question>& question) {
    if (question == question_) return;
    thread_ = {};
    reports_.take();
    advice_ = {};
    question_ = question;
    if (question) thread_ = std::jthread{[this, asked = *question](const std::stop_token& stop) { work(asked, stop); }};
}

const Advice& Adviser::advice() {
    if (auto reports = reports_.take(); !reports.empty()) advice_ = std::move(reports.back());
    return advice_;
}

void Adviser::work(const Question& question, const std::stop_token& stop) {
    const engine::Position position{question.position.board(), question.position.rule, question.position.turn};
    const auto within = [&](Millis time) {
        return engine::Limits{.deadline = Instant::clock::now() + time, .stop = stop};
    };
    if (question.seeks_win) {
        reports_.put({.win = engine::find_win(position, within(max_win_search_time)).moves});
    } else if (!question.program.empty()) {
        reports_.put(ask_outside_engine(question, stop));
    } else {
        if (!analyst_) analyst_.emplace();
        analyst_->analyse(position, question.lines, within(max_analysis_time),
                          [this](const engine::Analysis& analysis) { reports_.put({analysis}); });
    }
}

}  // namespace gobang::client
