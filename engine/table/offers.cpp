#include "table/offers.hpp"

#include <algorithm>
#include <set>

namespace muster {

Names Offer::words() const {
    return !destination.empty() ? Names{order, "to", destination}
           : !target.empty()    ? Names{order, target}
                                : Names{order};
}

std::vector<Offer> offers_of(std::vector<Choice> possible, std::optional<Choice> suggestion,
                             int actor, Board& board, const Values& values) {
    const Scenario& scenario = board.scenario();
    const auto metres_to = [&](const Choice& choice) {
        const int goal = choice.destination != row::nobody ? choice.destination : choice.target;
        return goal >= row::first_unit ? board.field().distance(actor, goal) : 0;
    };
    std::ranges::stable_sort(possible, {}, [&](const Choice& choice) {
        return std::pair(scenario.rules.orders.index_of(values.spelling(choice.order)),
                         metres_to(choice));
    });
    if (suggestion) {
        const bool needs_no_target = std::ranges::any_of(possible, [&](const Choice& choice) {
            return choice.order == suggestion->order && choice.target == row::nobody;
        });
        suggestion->target = needs_no_target ? row::nobody : suggestion->target;
        possible.insert(possible.begin(), *suggestion);
    }
    std::map<std::string, int> bodies;
    const auto name_of = [&](int row) -> std::string {
        if (!scenario.unit_rows().holds(row)) {
            return row == row::nobody ? "" : scenario.rows[row].name;
        }
        // A unit may stand in two bodies, and only one can have its name.
        const int ensign = board.row_in(row, slot::ensign);
        const auto [name, body] = *bodies.emplace(board.name_as_one(row), ensign).first;
        return body == ensign ? name : scenario.rows[ensign].name;
    };
    const auto men_of = [&](int row) {
        double men = 0;
        const Rows parts = scenario.unit_rows().holds(row) ? scenario.parts_beside(row) : Rows();
        for (int part = parts.first; part < parts.end; ++part) {
            men += board.get(part, slot::ensign) == board.get(row, slot::ensign)
                       ? board.get(part, slot::standing)
                       : 0;
        }
        return men;
    };
    std::set<Names> said;
    std::set<double> orders;
    std::array<std::vector<Offer>, 2> first_and_again;
    for (const Choice& choice : possible) {
        Offer offer{choice,
                    scenario.rules.orders.find(values.spelling(choice.order))->name,
                    name_of(choice.target),
                    name_of(choice.destination),
                    metres_to(choice),
                    men_of(choice.target)};
        if (said.insert(offer.words()).second) {
            first_and_again[orders.insert(choice.order).second ? 0 : 1].push_back(std::move(offer));
        }
    }
    std::ranges::move(first_and_again[1], std::back_inserter(first_and_again[0]));
    return first_and_again[0];
}

}  // namespace muster
