// The names in a formula that stand for other rules.
#pragma once

#include "report/rule_book.hpp"

namespace muster {

struct RuleLink {
    std::size_t begin = 0;  // its extent in the text
    std::size_t end = 0;
    std::string section;
    std::string entry;  // a step's is its path, as attack.critical.exchange
};

// In order. `text` was written at `where`, as part of `whole`, which is an entry of `section`.
std::vector<RuleLink> links_in(const std::string& text, const Location& where, const Rule& whole,
                               const std::string& section, const Ruleset& ruleset);

}  // namespace muster
