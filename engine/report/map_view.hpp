// What a map shows of a frame: whole bodies, and the part of the field where the fighting is.
#pragma once

#include "analysis/account.hpp"
#include "world/box.hpp"

namespace muster {

// Parts that stand together. Its box is in metres from the field's south-west corner.
struct Formation {
    Counter first;
    int troop = 0;
    int side = 0;
    Box box;
    double to_enemy = 0;  // roughly; infinite for the fugitives of a side that still stands

    bool is_fighting() const { return first.status == Status::fighting; }
};

// Those on the field and the ruins of structures, the nearest to the enemy first.
std::vector<Formation> formations_of(const Scenario& scenario, const Frame& frame);

// At the outset, everybody; later, those in or near the fighting.
Bounds ground_in_view(const Scenario& scenario, const Frame& frame,
                      const std::vector<Formation>& formations);

}  // namespace muster
