// Moves made at the same time. Those nearest to their goals go first, and two who close on each
// other meet between their starting points.
#include "field/open_field.hpp"

namespace muster {

// In the first pass a body takes no more than half of the ground before an enemy who is marching.
void OpenField::ration(Marcher& marcher) {
    const Move& move = marcher.move;
    const Body& own = bodies_[move.row];
    const bool closes = move.kind == Move::Kind::toward;
    marcher.ration = move.distance;
    marcher.precedence = {closes ? distance(move.row, move.goal) : -1,
                          cells_.get(move.row, slot::seniority)};
    if (!closes || marchers_.size() == 1) {
        return;
    }
    marcher.was_free = contacts_.of(move.row).empty();
    if (scenario_.unit_rows().holds(move.goal) && is_marching_[ground_of(move.goal)] != 0) {
        marcher.ration = std::min(marcher.ration, (marcher.precedence.first - move.stop) / 2);
        return;
    }
    bodies_.near(own.bounds.grown(2 * move.distance), [&](int row) {
        if (is_marching_[row] != 0 && bodies_[row].side != own.side) {
            marcher.ration = std::min(marcher.ration, gap_between(own.box, bodies_[row].box) / 2);
        }
    });
}

// By an enemy other than its goal, who has reached it before it could set off.
bool OpenField::is_caught(const Marcher& marcher) {
    const Move& move = marcher.move;
    const std::vector<Contact>& contacts = contacts_.of(move.row);
    const int goal = scenario_.unit_rows().holds(move.goal) ? ground_of(move.goal) : row::nobody;
    return marcher.was_free && !contacts.empty() &&
           std::ranges::count(contacts, goal, &Contact::enemy) == 0;
}

// Bodies that nothing tells apart plan from the same field, and neither takes what both want.
bool OpenField::advance(std::span<Marcher> together, bool is_rationed, std::vector<int>& leavers) {
    constexpr int tries = 4;
    const auto collide = [&](const Marcher& one, const Marcher& other) {
        return &one != &other && one.plan && other.plan && bodies_[one.move.row].solid &&
               bodies_[other.move.row].solid && overlap(one.plan->box, other.plan->box);
    };
    for (int attempt = 0;; ++attempt) {
        for (Marcher& marcher : together) {
            Move move = marcher.move;
            move.distance = attempt > 0   ? (marcher.plan ? marcher.plan->effort / 2 : 0)
                            : is_rationed ? marcher.ration
                                          : marcher.left;
            const bool may_move = move.kind == Move::Kind::turn
                                      ? marcher.left >= 0
                                      : move.distance > 0 && !is_caught(marcher);
            marcher.plan = may_move && attempt < tries ? planner_.plan(move) : std::nullopt;
        }
        if (together.size() == 1 || std::ranges::none_of(together, [&](const Marcher& one) {
                return std::ranges::any_of(
                    together, [&](const Marcher& other) { return collide(one, other); });
            })) {
            break;
        }
    }
    bool any = false;
    for (Marcher& marcher : together) {
        const int body = marcher.move.row;
        const bool was_rationed = is_rationed && marcher.ration < marcher.move.distance;
        if (!marcher.plan) {
            marcher.left = marcher.move.kind == Move::Kind::toward ? marcher.left : -1;
            continue;
        }
        const Plan& plan = *marcher.plan;
        const bool was_held_up =
            plan.effort < marcher.left / 2 && marcher.move.kind == Move::Kind::toward;
        marcher.left = was_rationed || was_held_up ? marcher.left - plan.effort : -1;
        any = any || plan.metres > 0;
        put(body, plan.box);
        bodies_.each_part(body, [&](int part) {
            cells_.set(part, slot::moved, cells_.get(part, slot::moved) + levelled(plan.metres));
            if (plan.leaves && cells_.is(part, slot::fighting)) {
                leavers.push_back(part);
            }
        });
    }
    return any;
}

bool OpenField::march(std::span<const Move> moves, std::vector<int>& leavers) {
    settle();
    bodies_.sync();
    marchers_.clear();
    for (const Move& move : moves) {
        const int row = move.row;
        if (cells_.whole(row, slot::ensign) != row || ground_of(row) != row || move.goal == row ||
            is_marching_[row] != 0 ||
            (move.kind == Move::Kind::turn ? scenario_.footprint(row).is_fixed
                                           : move.distance <= 0)) {
            continue;
        }
        if (move.flying && !cells_.is(row, slot::aloft)) {
            bodies_.each_part(row, [&](int part) { cells_.set(part, slot::aloft, 1); });
            bodies_.put(row, Box(bodies_[row].box));
        }
        has_flyers_ = has_flyers_ || move.flying;
        is_marching_[row] = static_cast<char>(move.kind == Move::Kind::toward);
        marchers_.push_back({move, move.distance});
    }
    for (Marcher& marcher : marchers_) {
        ration(marcher);
    }
    // Those who only turn do so last, toward where the enemy has got to.
    for (Marcher& marcher : marchers_) {
        is_marching_[marcher.move.row] = 0;
        marcher.precedence.first =
            marcher.move.kind == Move::Kind::turn ? no_way : marcher.precedence.first;
    }
    std::ranges::sort(marchers_, {}, [](const Marcher& marcher) {
        return std::pair(marcher.precedence, marcher.move.row);
    });
    bool any = false;
    for (const bool is_rationed : {true, false}) {
        for (auto first = marchers_.begin(), end = first; first != marchers_.end(); first = end) {
            end = std::find_if(first, marchers_.end(), [&](const Marcher& other) {
                return other.precedence != first->precedence;
            });
            const bool waits = is_rationed
                                   ? first->move.kind == Move::Kind::turn
                                   : marchers_.size() == 1 && first->move.kind != Move::Kind::turn;
            any = (!waits && advance({first, end}, is_rationed, leavers)) || any;
        }
    }
    return any;
}

}  // namespace muster
