#pragma once

#include <istream>
#include <ostream>
#include <string>

namespace gobang::gomocup {

/// Plays by the Gomocup protocol until END or the end of the input. END also stops a search that is running.
void converse(std::istream& commands, std::ostream& answers, const std::string& version);

}  // namespace gobang::gomocup
