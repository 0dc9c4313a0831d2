// A spreadsheet's rows, or a list of records, as troop types.
#pragma once

#include "battle/columns.hpp"
#include "input/files.hpp"

namespace muster {

// A row that is probably no troop type, with the warning to give if it is left out.
struct Aside {
    Node type;
    Diagnostic warning;
};

bool is_spreadsheet(const Path& file);
// Each gives a list of types. Headings and totals go to `asides`.
Node read_spreadsheet(std::string_view text, const Path& file, Columns& columns,
                      std::vector<Aside>& asides);
Node read_records(const Node& list, Columns& columns);

}  // namespace muster
