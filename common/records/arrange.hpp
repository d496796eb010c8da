#pragma once

#include <set>
#include <vector>

#include "common/records/draft.hpp"

namespace gobang::records {

/// A draft's position and entries as turns that alternate from Black, on a board of the variant's size.
/// It adds a note for each liberty that this takes, and leaves all judging to the caller.
std::vector<Entry> arrange(const Draft& draft, const Variant& variant, std::set<Note>& notes);

}  // namespace gobang::records
