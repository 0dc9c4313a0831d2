// The conformance checks that fight placed battles.
#pragma once

#include "check/examples.hpp"
#include "rules/ruleset.hpp"

namespace muster {

struct GroundTrial {
    const Ruleset& rules;
    const Library& library;
    int battles = 0;
    const Announce& announce;
};

// Each returns a word on what passed, or throws.
// No bodies overlap, none is in impassable ground, and no face is fought over twice.
std::string check_bodies(const GroundTrial& trial);
// Shuffling the lists, renaming, and turning or mirroring the map change nothing.
std::string check_invariance(const GroundTrial& trial);

}  // namespace muster
