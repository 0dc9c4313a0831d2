// From a ruleset's name, path or text to the ruleset, with its plugins loaded.
#pragma once

#include "ruleset/library.hpp"
#include "ruleset/ruleset.hpp"

namespace muster {

// `reference` is a name, a path from `beside`, or a house rule written out in place.
Ruleset load_ruleset(const Node& reference, const Path& beside, const Library& library);
Ruleset load_ruleset(const std::string& name_or_path, const Library& library);

}  // namespace muster
