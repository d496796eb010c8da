#include "protocol/replies.hpp"

namespace gobang::protocol {

Error error_of(const Refusal& refusal) {
    const auto& [cause, field, min, max, points] = refusal.details;
    Error error{refusal.code, refusal.message, refusal.retry_after, {}, cause, field, min, max, points};
    if (refusal.foul) error.foul = FoulShape{refusal.foul->shape, refusal.foul->lines};
    return error;
}

}  // namespace gobang::protocol
