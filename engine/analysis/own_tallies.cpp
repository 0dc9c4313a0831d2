#include "analysis/own_tallies.hpp"

namespace muster {

double OwnTally::in(const Scenario& scenario, const State& state) const {
    double sum = 0;
    for (int row = rows.first; row < rows.end; ++row) {
        sum += scenario.at(state, row, slot);
    }
    return sum;
}

std::vector<OwnTally> own_tallies(const Scenario& scenario) {
    std::vector<OwnTally> all;
    for (int index = 0; index < scenario.rules.attributes.size(); ++index) {
        const Attribute& attribute = scenario.rules.attributes[index];
        const int slot = scenario.first_attribute + index;
        if (attribute.tally && attribute.owner <= Owner::hero) {
            for (std::size_t troop = 0; troop < scenario.parts.size(); ++troop) {
                if (attribute.owner == Owner::unit || scenario.battle.troops[troop].hero) {
                    all.push_back({attribute.name, scenario.battle.troops[troop].name,
                                   scenario.parts[troop], slot});
                }
            }
        } else if (attribute.tally) {
            const Rows rows = scenario.rows_that_change(slot);
            for (int row = rows.first; row < rows.end; ++row) {
                all.push_back({attribute.name,
                               row == row::battle ? "" : scenario.rows[row].name,
                               {row, row + 1},
                               slot});
            }
        }
    }
    return all;
}

}  // namespace muster
