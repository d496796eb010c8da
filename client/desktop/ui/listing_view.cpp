#include "client/desktop/ui/listing_view.hpp"

#include <algorithm>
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

Color ground_of_row(const client::Listing& listing, int index) {
    if (std::ranges::count(listing.own, index) > 0) return theme::panel.toward(theme::gold, 0.16F);
    return theme::raised.faded(index % 2 * 0.3F);
}

}  // namespace

View ListingView::view(client::Listing listing, std::function<MenuItem(int)> action) {
    if (listing.rows.empty()) return placeholder(listing.if_empty);
    const Vec size{0, (listing.rows.size() + 1) * theme::control_height};
    return drawing(size,
                   [this, listing = std::move(listing), action = std::move(action)](Ui& ui, Rect area) {
                       const auto widths = column_widths(ui.canvas(), listing, area.w - (action ? 116 : 48));
                       const auto cells = [&](const auto& text_of, const TextStyle& style, const std::string& last) {
                           Views views;
                           for (std::size_t i = 0; i < widths.size(); ++i) {
                               const View cell = label(
                                   text_of(i), style.aligned(listing.columns[i].numeric ? Align::right : Align::left));
                               views.push_back(drawing({widths[i], style.line_height()}, cell.show));
                           }
                           views.push_back(label(last, {cell_text, theme::good, Align::right}, "").grown());
                           return row(std::move(views), cell_gap).padded(10, 2);
                       };
                       const auto make_row = [&](int index) {
                           const MenuItem item = action ? action(index) : MenuItem{};
                           const View face =
                               cells([&](std::size_t i) { return listing.rows[index][i]; }, {cell_text}, item.text);
                           const std::string subject =
                               item.subject.empty() ? listing.rows[index].front() : item.subject;
                           return panel(item.run ? pressable({item.text, item.run, Look::quiet, subject}, face) : face,
                                        1, ground_of_row(listing, index));
                       };
                       column({cells([&](std::size_t i) { return listing.columns[i].heading; }, note_style, ""),
                               divider(), scroller_.list(std::ssize(listing.rows), theme::control_height, make_row)},
                              3)
                           .show(ui, area);
                   })
        .grown();
}

}  // namespace gobang::desktop
