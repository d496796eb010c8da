#include "server/hub/line.hpp"

#include "server/base/limits.hpp"

namespace gobang::server {

thread_local std::vector<std::unique_ptr<Line::Shared>> Line::spares;

Line::Line(std::string_view text) : shared_{Shared::take()} { shared_->text = text; }

Line::Line(const protocol::Notice& notice) : shared_{Shared::take()} { protocol::encode_notice(notice, shared_->text); }

Line::Line(const protocol::RequestId& id, const Expected<protocol::Reply>& reply) : shared_{Shared::take()} {
    protocol::encode_reply(id, reply, shared_->text);
}

Line::Shared* Line::Shared::take() {
    if (spares.empty()) return std::make_unique<Shared>().release();
    Shared* const spare = spares.back().release();
    spares.pop_back();
    return spare;
}

void Line::Shared::give_back(Shared* shared) {
    std::unique_ptr<Shared> owned{shared};
    if (spares.size() < limits::spare_lines && shared->text.capacity() <= limits::spare_line_bytes)
        spares.push_back(std::move(owned));
}

}  // namespace gobang::server
