// What the forms need to know about a draft, so that they work nothing out for themselves.
#pragma once

#include "editing/draft.hpp"
#include "report/json.hpp"

namespace muster::serve {

// One for each unit, hero and type, in the order of `entries_of`.
Json troops_json(Draft& draft);
Json vocabulary_json(Draft& draft);
// A spreadsheet's headings, and its types as `columns` reads them; or as is usual, if that is null.
Json spreadsheet_json(const Draft& draft, const std::string& text, const Path& name, Node columns);

}  // namespace muster::serve
