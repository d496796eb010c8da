#include "server/hub/context.hpp"

#include <utility>

#include "protocol/codec.hpp"

namespace gobang::server {

void Context::tell(std::vector<std::shared_ptr<Peer>> peers, const protocol::Notice& notice) {
    if (peers.empty()) return;
    Line line = std::make_shared<const std::string>(protocol::encode_notice(notice));
    ledger.once_stored([peers = std::move(peers), line = std::move(line)] {
        for (const auto& peer : peers) peer->send(line);
    });
}

}  // namespace gobang::server
