// Worked examples: a battle, the dice, and what must come of them.
#pragma once

#include "rules/library.hpp"

#include <functional>

namespace muster {

// Told the name of each case as it begins.
using Announce = std::function<void(const std::string&)>;

// Returns how many checks there were, and throws every failure at once.
int run_examples(const Path& file, const std::string& ruleset, const Library& library,
                 const Announce& announce = {});
// A worked example made of one whole battle, with the dice that a seed gives and all that is said.
std::string record_playthrough(const std::string& ruleset, const Library& library);

}  // namespace muster
