// Finds the bracket that a YAML parser misses only lines later.
#pragma once

#include "input/diagnostics.hpp"

#include <optional>
#include <string_view>

namespace muster {

// The first { or [ that opens a value and is never closed. For text that has failed to parse.
std::optional<Diagnostic> unclosed_bracket(std::string_view text, const Location& source);

}  // namespace muster
