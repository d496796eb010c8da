#pragma once

// What the clients say about the files that they open and save, in the user's language.

#include <set>
#include <string>
#include <vector>

#include "common/records/read.hpp"
#include "common/records/write.hpp"

namespace gobang::client {

/// A sentence for each thing that the reader assumed or left out.
std::vector<std::string> remarks_on(const records::Reading& reading);

/// For a record that has more than one.
std::string remark_on_variations(int variations);

/// What a format does not keep, which must be something.
std::string remark_on(const std::set<records::Loss>& losses);

/// Such as "Black wins", with the reason if the record has one.
std::string describe(const records::Result& result);

}  // namespace gobang::client
