#pragma once

#include "common/records/draft.hpp"

namespace gobang::records {

/// Replays a draft under the first size and rule that make it a legal game.
/// If none does, it throws the fault of the attempt that got furthest.
Reading settle(const Draft& draft, const ReadOptions& options);

}  // namespace gobang::records
