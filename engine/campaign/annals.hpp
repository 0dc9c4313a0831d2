// A campaign's history, played through from the armies at the top of its file.
#pragma once

#include "campaign/armies.hpp"

namespace muster {

struct Annals {
    Armies armies;
    Node ruleset;
    Node options = Node::map();
    std::vector<Node> house_rules;  // each that it has ever used
    int day = 0;
    int days_since_battle = 0;
    std::vector<std::size_t> battles;  // their entries
    // By faction, the men standing at the outset and after each entry.
    std::vector<std::vector<double>> strengths;
    Node roll;  // of the top, unless the history has it as it is
    std::vector<Diagnostic> warnings;
};

// An entry that names somebody who is no longer at the top is kept as far as it can be, unless it
// is the last and `is_new`.
Annals read_annals(const Node& document, const Path& folder, bool is_new, const Library& library,
                   Diagnostics& problems);

}  // namespace muster
