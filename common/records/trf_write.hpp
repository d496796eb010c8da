#pragma once

#include <string>

#include "common/tournament/ranking.hpp"
#include "common/tournament/tables.hpp"

namespace gobang::records {

/// A TRF-16 file, which `read_trf` reads back. The table is the tournament's, with its names filled in.
std::string write_trf(const tournament::Tournament& event, const tournament::Table& table,
                      const tournament::Ranking& ranking);

/// A round's colour and result in TRF's letters, such as `w` and `=`.
char trf_colour(const tournament::Entry& entry);
char trf_result(const tournament::Entry& entry);

}  // namespace gobang::records
