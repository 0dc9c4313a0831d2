// Battles made up for testing the ground, and other ways of writing the same battle.
#pragma once

#include "battle/battle.hpp"

namespace muster {

// What may be done to a battle's file without making it another battle.
struct Disguise {
    bool shuffled = false;  // every list, and the two sides
    bool renamed = false;
    int turns = 0;  // quarters, clockwise
    bool mirrored = false;

    // Where a direction goes, or a point that is measured from the middle of the field.
    Point moved(Point point) const;
};

// Placed units, terrain, structures, garrisons, heroes, arrivals and objectives, as YAML on one
// line. The same seed gives the same battle. `square` is the ruleset's, or 0.
std::string placed_battle(std::uint64_t seed, const Vocabulary& vocabulary, double square,
                          const Disguise& disguise = {});

// What a side, a unit, a hero or a place of such a battle is called when it is not renamed.
std::string undisguised_name(const std::string& name);

}  // namespace muster
