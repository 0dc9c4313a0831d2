// Finds the bracket that a YAML parser misses only lines later.
#pragma once

#include "input/diagnostics.hpp"

#include <optional>
#include <string_view>

namespace muster {

// A { or [ that is never closed, on a line above the one at which the text failed to parse.
std::optional<Diagnostic> unclosed_bracket(std::string_view text, const Location& failure);

}  // namespace muster
