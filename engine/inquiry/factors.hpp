// Everything about a battle that could be taken away or changed, to see what it is worth.
#pragma once

#include "analysis/question.hpp"

namespace muster {

struct Factor {
    enum class Kind { unit, word, place, modifier, ruling };

    Kind kind = Kind::unit;
    std::string what;
    std::string subject;  // the same for all the changes to one thing
    Variant change;
    int side = -1;  // whose it is, if anybody's
    std::string about;
    bool is_supplied = false;  // by us, and not by the rule text
};

const Names& factor_kinds();

// The scenario is that of the variant.
std::vector<Factor> factors_of(const Question& question, const Variant& variant,
                               const Scenario& scenario);
// The first of each unit's copies, and each hero: the largest first, and no more than so many.
std::vector<const Troop*> leading_troops(const Battle& battle, std::size_t most,
                                         const std::function<bool(const Troop&)>& counts);

}  // namespace muster
