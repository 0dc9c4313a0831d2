// A spreadsheet's CSV as a list of maps. The one user of libcsv.
#pragma once

#include "input/node.hpp"

namespace muster {

struct Records {
    std::vector<Node> headings;  // those that are not empty
    // Each holds the cells that are not empty, under their headings, which may be empty or repeat.
    std::vector<Node> rows;
    char separator = ',';
};

// The header is the first row with a cell that is `header_key`, or else the first of the fullest
// rows; rows above it are a title. The separator is whichever of comma, semicolon and tab makes the
// widest such row.
Records parse_csv(std::string_view text, const std::string& source, std::string_view header_key);
// In quotes, if it needs them.
std::string csv_field(std::string_view text);

}  // namespace muster
