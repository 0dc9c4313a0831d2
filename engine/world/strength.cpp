#include "world/strength.hpp"

namespace muster {
namespace {

Strength strength_of_rows(const Scenario& scenario, const State& state, Rows rows) {
    constexpr std::array best_first{Status::fighting, Status::waiting, Status::withdrawn,
                                    Status::routed, Status::destroyed};
    Strength sum;
    for (int row = rows.first; row < rows.end; ++row) {
        const double* cells = state.cells.data() + std::ptrdiff_t{row} * scenario.stride();
        const auto status = static_cast<Status>(static_cast<int>(cells[slot::status]));
        sum.count += cells[slot::count];
        sum.standing += cells[slot::standing];
        sum.wounded += cells[slot::wounded];
        sum.dead += cells[slot::dead];
        sum.fled +=
            status == Status::routed || status == Status::destroyed ? cells[slot::standing] : 0;
        sum.withdrawn += status == Status::withdrawn ? cells[slot::standing] : 0;
        // A unit has the status of its best part.
        if (std::ranges::find(best_first, status) < std::ranges::find(best_first, sum.status)) {
            sum.status = status;
        }
    }
    return sum;
}

}  // namespace

Strength strength_of(const Scenario& scenario, const State& state, int troop) {
    return strength_of_rows(scenario, state, scenario.parts[troop]);
}

Strength strength_of_side(const Scenario& scenario, const State& state, int side) {
    return strength_of_rows(scenario, state, scenario.side_rows[side]);
}

double margin_of(const std::array<Strength, 2>& sides) {
    return sides[0].in_the_fight() / sides[0].count - sides[1].in_the_fight() / sides[1].count;
}

double margin_of(const Scenario& scenario, const State& state) {
    return margin_of({strength_of_side(scenario, state, 0), strength_of_side(scenario, state, 1)});
}

const std::string& name_of(Status status) {
    return status_names()[static_cast<int>(status) - 1];
}

}  // namespace muster
