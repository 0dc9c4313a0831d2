// What kind of game each system is, from the probe battles that are shipped.
#pragma once

#include "inquiry/temper.hpp"

namespace muster {

struct Worth {
    std::string name;
    std::string about;
    std::optional<Bounded> men;  // none if no number of plain men makes an even fight
};

// A battle in which the first side is the stronger.
struct Uneven {
    std::string name;
    std::string about;
    std::array<Probability, 2> win;
    std::array<double, 2> losses{};  // as shares of each side
};

struct Profiled {
    RowName name;
    int parent = -1;  // the row of the ruleset that a house rule changes
    std::vector<Worth> worth;
    std::vector<Uneven> mismatches;
    Temper temper;
};

struct Profile : Coverage {
    std::string pitched_battle;  // in words
    std::vector<Profiled> rows;
};

// Its settings reach every probe.
Question probes_question(const Library& library);
Profile profile(const Question& probes, const std::vector<Sweep>& sweeps, const Effort& effort);

}  // namespace muster
