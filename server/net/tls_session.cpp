#include "server/net/tls_session.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include <openssl/err.h>
#include <openssl/ssl.h>

namespace gobang::server {
namespace {

/// `SSL_get_error` would take another call's for its own. Looking first costs a tenth of clearing.
void forget_tls_errors() {
    if (ERR_peek_error() != 0) ERR_clear_error();
}

}  // namespace

TlsSession::TlsSession(const TlsIdentity& identity, Wire& wire, std::string hello)
    : wire_{wire}, hello_{std::move(hello)}, connection_{identity.new_connection(), SSL_free} {
    SSL* const connection = connection_.get();
    SSL_set_accept_state(connection);
    SSL_set_mode(connection,
                 SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    // A client that only closes its sending side still gets its replies.
    SSL_set_options(connection, SSL_OP_IGNORE_UNEXPECTED_EOF);
    // Or a record's header would take a system call of its own.
    SSL_set_read_ahead(connection, 1);
    BIO* const bio = new_bio();
    SSL_set_bio(connection, bio, bio);
}

BIO* TlsSession::new_bio() {
    static const BIO_METHOD* const method = [] {
        BIO_METHOD* const made = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "wire");
        if (!made) throw std::bad_alloc{};
        BIO_meth_set_read(made, [](BIO* bio, char* into, int size) {
            return static_cast<TlsSession*>(BIO_get_data(bio))->receive(bio, {into, static_cast<std::size_t>(size)});
        });
        BIO_meth_set_write(made, [](BIO* bio, const char* bytes, int size) {
            return static_cast<TlsSession*>(BIO_get_data(bio))->send(bio, {bytes, static_cast<std::size_t>(size)});
        });
        BIO_meth_set_ctrl(made, [](BIO* bio, int command, long /*number*/, void* /*pointer*/) {
            const bool has_ended = static_cast<TlsSession*>(BIO_get_data(bio))->has_ended_;
            return command == BIO_CTRL_FLUSH || (command == BIO_CTRL_EOF && has_ended) ? 1L : 0L;
        });
        return made;
    }();
    BIO* const bio = BIO_new(method);
    if (!bio) throw std::bad_alloc{};
    BIO_set_data(bio, this);
    BIO_set_init(bio, 1);
    return bio;
}

// OpenSSL goes on for as long as it is fed, so a flood of key updates would keep the game thread inside it.
int TlsSession::receive(BIO* bio, std::span<char> into) {
    constexpr std::size_t bytes_in_a_turn = 2048;
    BIO_clear_retry_flags(bio);
    if (!std::exchange(has_asked_, true)) {
        into = into.first(std::min(into.size(), bytes_in_a_turn));
        error_code error;
        const std::size_t length = hello_.empty() ? wire_.receive(into, error) : take_front(hello_, into);
        has_ended_ = error == asio::error::eof;
        if (length > 0 || error) return static_cast<int>(length);
        is_starved_ = true;
    }
    BIO_set_retry_read(bio);
    return -1;
}

int TlsSession::send(BIO* bio, std::string_view bytes) {
    BIO_clear_retry_flags(bio);
    error_code error;
    const std::size_t length = wire_.send(bytes, error);
    if (length > 0) return static_cast<int>(length);
    if (!error) BIO_set_retry_write(bio);
    return -1;
}

TlsSession::Progress TlsSession::read(std::span<char> into) {
    has_asked_ = is_starved_ = false;
    forget_tls_errors();
    std::size_t length = 0;
    const int result = SSL_read_ex(connection_.get(), into.data(), into.size(), &length);
    const Progress progress = progress_of(result, length);
    is_unfinished_ = progress.stall == Stall::needs_input && !is_starved_;
    return is_unfinished_ ? Progress{} : progress;
}

std::size_t TlsSession::write(std::string_view bytes, error_code& error) {
    forget_tls_errors();
    std::size_t length = 0;
    const int result = SSL_write_ex(connection_.get(), bytes.data(), bytes.size(), &length);
    const Progress progress = progress_of(result, length);
    if (progress.stall != Stall::none && progress.stall != Stall::needs_output) error = asio::error::broken_pipe;
    return progress.bytes;
}

bool TlsSession::has_input() const {
    return is_unfinished_ || !hello_.empty() || SSL_has_pending(connection_.get()) != 0;
}

void TlsSession::say_goodbye() {
    const bool said = (SSL_get_shutdown(connection_.get()) & SSL_SENT_SHUTDOWN) != 0;
    if (!said && SSL_is_init_finished(connection_.get())) SSL_shutdown(connection_.get());
}

TlsSession::Progress TlsSession::progress_of(int result, std::size_t bytes) const {
    if (result == 1) return {bytes};
    switch (SSL_get_error(connection_.get(), result)) {
        case SSL_ERROR_WANT_READ: return {0, Stall::needs_input};
        case SSL_ERROR_WANT_WRITE: return {0, Stall::needs_output};
        default: return {0, Stall::ended};
    }
}

}  // namespace gobang::server
