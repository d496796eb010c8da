#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/board/types.hpp"

namespace gobang::engine {

/// What one attacker's proof search has learnt. An entry holds its whole key, since a proof may not rest on a
/// position that was taken for another.
class ProofTable {
public:
    struct Entry {
        std::uint64_t key = 0;
        /// The attacker's winning move, or the defence that last held.
        std::int16_t move = no_cell;
        /// Plies to the five, or 0 where no win is known.
        std::uint8_t win_plies = 0;
        /// The last search that found no win was allowed this much.
        std::uint8_t failed_plies = 0;
        std::int16_t failed_budget = -1;
        /// How much it would cost to find again.
        std::uint8_t worth = 0;
    };

    /// Takes at most `bytes`.
    explicit ProofTable(std::size_t bytes)
        : buckets_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1))) {}

    /// A blank entry for a position that is not known.
    Entry find(std::uint64_t key) const {
        const auto& entries = buckets_[index_of_key(key)].entries;
        const auto* found = std::ranges::find(entries, key, &Entry::key);
        return found == entries.end() ? Entry{key} : *found;
    }

    void store(const Entry& entry) {
        auto& entries = buckets_[index_of_key(entry.key)].entries;
        auto* place = std::ranges::find(entries, entry.key, &Entry::key);
        *(place == entries.end() ? std::ranges::min_element(entries, {}, &Entry::worth) : place) = entry;
    }

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index_of_key(key)]); }

private:
    struct alignas(64) Bucket {
        std::array<Entry, 4> entries{};
    };

    std::size_t index_of_key(std::uint64_t key) const { return key & (buckets_.size() - 1); }

    std::vector<Bucket> buckets_;
};

}  // namespace gobang::engine
