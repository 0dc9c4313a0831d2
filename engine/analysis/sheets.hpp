// A unit's numbers, and how each was arrived at.
#pragma once

#include "machine/narrator.hpp"

namespace muster {

struct SheetLine {
    const Attribute* attribute = nullptr;
    Shown value;
    bool listed = false;  // belongs on the printed sheet
    bool stated = false;
    std::vector<Shown> inputs;  // what its formula read
};

using Sheet = std::vector<SheetLine>;

// Every attribute of a row.
std::vector<Shown> attributes_of(const Scenario& scenario, const State& state, const Values& values,
                                 int row);
// One for each troop, of its first part as it starts.
std::vector<Sheet> sheets_of(const Scenario& scenario, bool explained);
// A formula's value for one troop's first part, as it starts.
struct Evaluated {
    int troop = 0;
    Shown value;
    std::vector<Shown> inputs;
};

// For the troops named, or all. With no `target`, that is nobody.
std::vector<Evaluated> evaluate_for(const Scenario& scenario, const Formula& formula,
                                    const std::optional<Node>& troops,
                                    const std::optional<Node>& target);
// "veteran, spear, scale armor, shield"
std::string description_of(const Battle& battle, const Troop& troop);

}  // namespace muster
