#pragma once

#include <set>

#include "common/records/write.hpp"

namespace gobang::records {

/// Adds what the format has no place for among a tree's properties and lines.
void add_tree_losses(const Tree& tree, Format format, std::set<Loss>& losses);

/// Adds what differs once the bytes of a main line are read back. Throws BadRecord if they would not open.
void add_game_losses(const Tree& tree, const Record& written, Format format, Writing& writing);

}  // namespace gobang::records
