#include "client/desktop/ui/listing_view.hpp"

#include <numeric>

namespace gobang::desktop {
namespace {

constexpr float cell_text = 14;
constexpr float cell_gap = 14;

/// Each column gets what its widest cell needs. Spare room is shared out, and a lack is taken from the widest.
std::vector<float> column_widths(Canvas& canvas, const client::Listing& listing, float room) {
    std::vector<float> widths;
    widths.reserve(listing.columns.size());
    for (const auto& column : listing.columns) widths.push_back(canvas.text_width(column.heading, theme::small_text));
    for (const auto& row : listing.rows) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            widths[i] = std::max(widths[i], canvas.text_width(row[i], cell_text));
        }
    }
    float spare = room - cell_gap * (widths.size() - 1) - std::accumulate(widths.begin(), widths.end(), 0.0F);
    while (spare < 0) {
        *std::ranges::max_element(widths) -= 2;
        spare += 2;
    }
    // The first column keeps to the edge.
    for (std::size_t i = 1; i < widths.size(); ++i) widths[i] += spare / (widths.size() - 1);
    return widths;
}

}  // namespace

std::optional<int> ListingView::show(Ui& ui, Rect area, const client::Listing& listing,
                                     const std::function<std::string(int)>& action) {
    if (listing.rows.empty()) {
        show_placeholder(ui, area, listing.if_empty);
        return std::nullopt;
    }
    const float action_width = action ? 60 : 0;
    const auto widths = column_widths(ui.canvas(), listing, area.w - 32 - action_width);
    const auto draw_cells = [&](Rect row, const auto& text_of, TextStyle style) {
        row.cut_left(10);
        for (std::size_t i = 0; i < widths.size(); ++i) {
            style.align = listing.columns[i].numeric ? Align::right : Align::left;
            label(ui, row.cut_left(widths[i], cell_gap), text_of(i), style);
        }
    };
    draw_cells(area.cut_top(28), [&](std::size_t i) { return listing.columns[i].heading; }, note_style);
    ui.canvas().fill(area.cut_top(1, 3), theme::raised);

    std::optional<int> picked;
    scroller_.show_rows(ui, area, static_cast<int>(listing.rows.size()), row_height, [&](int index, Rect row) {
        if (index % 2 == 1) fill_rounded(ui.canvas(), row, theme::raised.faded(0.3F), theme::radius);
        if (action) {
            if (blank_button(ui, row.inset(0, 2), action(index), Look::quiet)) picked = index;
            draw_text(ui.canvas(), row.inset(10, 0), action(index), {cell_text, theme::good, Align::right});
        }
        draw_cells(row, [&](std::size_t i) { return listing.rows[index][i]; }, {cell_text});
    });
    return picked;
}

void show_placeholder(Ui& ui, Rect area, std::string_view text) {
    const TextStyle style{theme::body_text, theme::muted, Align::centre};
    Rect middle = area.centred(area.w - 32, paragraph_height(ui, text, area.w - 32, style));
    paragraph(ui, middle, text, style);
}

}  // namespace gobang::desktop
