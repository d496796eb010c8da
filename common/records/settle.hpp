#pragma once

#include "common/records/draft.hpp"

namespace gobang::records {

/// Replays a draft under the first size and rule that make it a legal game.
/// If none does, it throws the fault of the attempt that got furthest. Otherwise it takes the draft's tree.
Reading settle(Draft& draft, const ReadOptions& options);

/// As `settle`, but a draft that has a tree need be no legal game.
Tree tree_in(Draft draft, const ReadOptions& options);

}  // namespace gobang::records
