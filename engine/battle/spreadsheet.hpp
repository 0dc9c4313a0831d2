// A spreadsheet's rows as troop types.
#pragma once

#include "input/files.hpp"
#include "input/node.hpp"

namespace muster {

// A row that is probably no troop type, with the warning to give if it is left out.
struct Aside {
    Node type;
    Diagnostic warning;
};

bool is_spreadsheet(const Path& file);
// A list of types. Headings and totals go to `asides`.
Node read_spreadsheet(const Path& file, std::vector<Aside>& asides);

}  // namespace muster
