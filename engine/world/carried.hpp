// What a troop has brought from a ruleset other than the one in use.
#pragma once

#include "input/text.hpp"

namespace muster {

struct Carried {
    struct Word {
        std::string key;  // of the description
        std::string value;
    };

    // The values of one key that fit the numbers equally well, the chosen one first.
    struct Doubt {
        std::string key;
        Names values;
    };

    // A stated number that no words give.
    struct Miss {
        std::string name;
        std::string stated;
        std::string nearest;
    };

    // "elite, plate armor"
    std::string words_text() const;
    // What was inferred, what was not carried, and what the numbers leave open.
    Names sentences() const;

    std::string from;  // the ruleset whose numbers were read; empty if none were
    std::vector<Word> words;
    std::vector<Miss> misses;
    std::vector<Doubt> doubts;
    Names untold;  // keys of which the numbers say nothing
    // Other rulesets' tallies of its hurt, each as the ruleset and the attribute.
    std::vector<std::pair<std::string, std::string>> tallies;
};

}  // namespace muster
