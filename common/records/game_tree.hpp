#pragma once

// From a game to a tree.

#include <cstdint>
#include <vector>

#include "common/records/record.hpp"
#include "common/records/tree.hpp"

namespace gobang::records {

enum class RuleIs : std::uint8_t { known, guessed };

/// A tree of one line.
Tree tree_of(const Record& record, RuleIs certainty = RuleIs::known);

/// Only a known rule becomes `RU`. A guess is left as a hint, so that the saved file opens the same.
void state_rule(Tree& tree, const Record& record, RuleIs certainty);

/// Adds moves that start from an empty board with Black, as a variation from where they leave the tree's lines.
void add_line(Tree& tree, const std::vector<Move>& moves);

}  // namespace gobang::records
