// From the numbers stated for one ruleset to the words that a description leaves out.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// The words whose derived sheet under these rules comes nearest to the stated one. Of those that
// come equally near, it prefers the words of one of the usual types.
Carried infer_words(const Vocabulary& vocabulary, const Troop& troop, const Ruleset& rules,
                    std::span<const Node> usual_types);
void take_words(Troop& troop, const std::vector<Carried::Word>& words,
                const Vocabulary& vocabulary);

}  // namespace muster
