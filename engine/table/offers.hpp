// The orders that a prompt lists.
#pragma once

#include "machine/narrator.hpp"

namespace muster {

// An order that could be given, with whom and where by the names that a player would use.
struct Offer {
    // "attack Raiders", "move to Bridge"
    Names words() const;

    Choice choice;
    std::string order;
    std::string target;
    std::string destination;
    double metres = 0;  // to whichever of the two it names
    double men = 0;     // of the target, in the fight
};

// The suggestion first, if there is one. Each order then comes once before any comes again, so
// that the short list has the low numbers, and its targets go from the nearest.
std::vector<Offer> offers_of(std::vector<Choice> possible, std::optional<Choice> suggestion,
                             int actor, Board& board, const Values& values);

}  // namespace muster
