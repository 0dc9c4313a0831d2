// What must be true of the field at any moment. It is worked out from where each part stands, with
// none of the field's own bodies, contacts or arithmetic.
#pragma once

#include "machine/board.hpp"

namespace muster {

// The metres along which the field tells the rules that a part fights an enemy's body.
struct Claim {
    int part = 0;
    int enemy = 0;  // an ensign
    double metres = 0;
    double with_laps = 0;
};

std::vector<Claim> claims_on(Board& board);

// Each of these throws a Fault that says who is where he cannot be.
void check_room(const Scenario& scenario, const State& state);
void check_faces(const Scenario& scenario, const State& state, std::span<const Claim> claims);

}  // namespace muster
