// Battles made up for testing, as YAML on one line.
#pragma once

#include "battle/vocabulary.hpp"

namespace muster {

// Two units described by these keys, such as "weapon: axe".
std::string duel_between(const std::string& first, const std::string& second,
                         const std::string& field = "gap: 0");
// A few units and heroes a side, from the whole vocabulary. The same seed gives the same battle.
std::string generated_battle(std::uint64_t seed, const Vocabulary& vocabulary,
                             bool mirrored = false);

}  // namespace muster
