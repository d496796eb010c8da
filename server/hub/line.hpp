#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <boost/smart_ptr/intrusive_ptr.hpp>

#include "protocol/codec.hpp"

namespace gobang::server {

/// An encoded message with its line end. All who are sent it share the bytes, on the game thread alone. The memory of
/// a short one is used again.
class Line {
public:
    Line() = default;
    explicit Line(std::string_view text);
    explicit Line(const protocol::Notice& notice);
    Line(const protocol::RequestId& id, const Expected<protocol::Reply>& reply);

    explicit operator bool() const { return shared_ != nullptr; }
    const std::string& operator*() const { return shared_->text; }
    const std::string* operator->() const { return &shared_->text; }
    /// Whether they share their bytes.
    bool operator==(const Line&) const = default;

private:
    struct Shared {
        std::string text;
        int users = 0;

        static Shared* take();
        static void give_back(Shared* shared);
        friend void intrusive_ptr_add_ref(Shared* shared) { ++shared->users; }
        friend void intrusive_ptr_release(Shared* shared) {
            if (--shared->users == 0) give_back(shared);
        }
    };

    static thread_local std::vector<std::unique_ptr<Shared>> spares;

    boost::intrusive_ptr<Shared> shared_;
};

}  // namespace gobang::server
