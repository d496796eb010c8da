#include "client/desktop/board/review_graph.hpp"

#include <fmt/core.h>

#include "client/desktop/ui/shapes.hpp"
#include "client/desktop/ui/theme.hpp"

namespace gobang::desktop {

Color color_of(engine::Verdict verdict) {
    switch (verdict) {
        case engine::Verdict::sound: return theme::text;
        case engine::Verdict::mistake: return theme::gold;
        case engine::Verdict::blunder: return rgb(0xF2604A);
        case engine::Verdict::missed_win: return rgb(0x6FAEF0);
    }
    return {};
}

std::optional<int> show_review_graph(Ui& ui, Rect area, const engine::Review& review, int current) {
    if (review.empty()) return std::nullopt;
    Canvas& canvas = ui.canvas();
    std::vector<float> shares{0.5F};
    std::string name = "review";
    for (const auto& move : review) {
        shares.push_back(static_cast<float>(move.evaluation.black_share));
        name += fmt::format(" {:.2f}", shares.back());
    }
    const auto moves = static_cast<float>(review.size());
    canvas.picture(name, area, [&](Vec at, Vec size) {
        const float ply = at.x / size.x * moves;
        const auto before = static_cast<std::size_t>(ply);
        const float share = std::lerp(shares[before], shares[before + 1], ply - before);
        const float slope = (shares[before + 1] - shares[before]) * size.y * moves / size.x;
        return rgb(0xD8D4CC).toward(rgb(0x0F0F0F), coverage((size.y * (1 - share) - at.y) / std::hypot(1.0F, slope)));
    });
    canvas.fill({area.x, area.centre().y, area.w, 1}, theme::faint.faded(0.6F));

    const auto place = [&](int ply) {
        return Vec{area.x + area.w * ply / moves, area.bottom() - area.h * shares[ply]};
    };
    canvas.fill({place(current).x - 1, area.y, 2, area.h}, theme::accent.toward(theme::good, 0.4F));
    for (int ply = 1; ply <= std::ssize(review); ++ply) {
        const engine::Verdict verdict = review[ply - 1].verdict;
        if (verdict == engine::Verdict::sound) continue;
        // Size tells them apart as well as colour.
        const float diameter = verdict == engine::Verdict::mistake ? 7 : 10;
        const Rect dot = canvas.snapped(Rect::around(place(ply), diameter, diameter));
        fill_disc(canvas, dot.inset(-canvas.snapped(1)), theme::backdrop);
        fill_disc(canvas, dot, color_of(verdict));
    }

    if (!ui.surface("graph", "", area).held) return std::nullopt;
    return static_cast<int>(std::lround(std::clamp((ui.pointer().x - area.x) / area.w, 0.0F, 1.0F) * moves));
}

}  // namespace gobang::desktop
