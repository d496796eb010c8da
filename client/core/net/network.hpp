#pragma once

// For link.cpp and finder.cpp alone, as Asio is slow to compile.

#include <thread>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/context.hpp>

#include "common/platform/network.hpp"

namespace gobang::client {

namespace asio = boost::asio;

/// The one thread on which all sockets live. It lasts from its first use to the end of the program, so that giving
/// up a connection never waits for a slow name look-up.
class Network {
public:
    static Network& instance() {
        static Network network;
        return network;
    }

    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    ~Network() { io_.stop(); }

    asio::io_context& io() { return io_; }
    asio::ssl::context& tls() { return tls_; }

private:
    Network() {
        asio::post(io_, [this] {
            SSL_CTX_set_min_proto_version(tls_.native_handle(), TLS1_2_VERSION);
            SSL_CTX_set_default_verify_paths(tls_.native_handle());
            for (const std::string& authority : system_authorities()) {
                const auto* bytes = reinterpret_cast<const unsigned char*>(authority.data());
                X509* certificate = d2i_X509(nullptr, &bytes, std::ssize(authority));
                if (certificate) X509_STORE_add_cert(SSL_CTX_get_cert_store(tls_.native_handle()), certificate);
                X509_free(certificate);
            }
        });
    }

    asio::ssl::context tls_{asio::ssl::context::tls_client};
    asio::io_context io_;
    asio::executor_work_guard<asio::io_context::executor_type> stay_ = asio::make_work_guard(io_);
    std::jthread thread_{[this] { io_.run(); }};
};

}  // namespace gobang::client
