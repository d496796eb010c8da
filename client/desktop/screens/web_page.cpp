#include "client/desktop/screens/web_page.hpp"

#include "client/core/net/room_link.hpp"
#include "client/core/view/phrases.hpp"

namespace gobang::desktop {

void WebPage::open(const std::string& page, const std::string& heading) {
    client::Session& session = shell_.connection()->session();
    request_.renew();
    session.ask<protocol::Ticket>(
        protocol::GetTicket{}, request_, [&shell = shell_, &session, page, heading](const auto& answer) {
            if (!answer) return shell.toast(client::describe(answer.error()));
            const std::string link = client::ticket_link(session.server(), session.me(), page, answer->ticket);
            Window::open_in_browser(link);
            shell.ask({heading,
                       tr("If it does not, copy the link. It signs a browser in as you, once, within two minutes."),
                       {{tr("Copy the link"), [&shell, link] { shell.copy(link); }}},
                       tr("Close")});
        });
}

}  // namespace gobang::desktop
