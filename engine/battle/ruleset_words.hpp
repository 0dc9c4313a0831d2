// The words that installed rulesets add, for a battle that uses them.
#pragma once

#include "battle/vocabulary.hpp"

namespace muster {

// If the document has a word that neither it nor the vocabulary defines, gives it the new words of
// the ruleset that does. It can then be fought under any ruleset, and saved.
void borrow_ruleset_words(Node& document, const Vocabulary& vocabulary, const Library& library);

}  // namespace muster
