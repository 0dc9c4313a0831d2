// What the engine rules by itself: who has left the fight, who arrives, and who has won.
#include "machine/board.hpp"

#include "world/strength.hpp"

#include <algorithm>

namespace muster {

const Names& end_names() {
    static const Names names{"none", "defeat", "objective", "stalemate", "limit"};
    return names;
}

void Board::tell(const char* step, int row, const char* one, const char* many, int other,
                 bool as_one) const {
    if (listener) {
        const RowInfo& who = scenario_.rows[row];
        listener(step, row,
                 fmt::format(fmt::runtime(who.singular ? one : many),
                             as_one ? name_as_one(row) : who.name, scenario_.rows[other].name));
    }
}

void Board::settle_hero(int hero) {
    const int unit = row_in(hero, slot::with);
    if (unit == row::nobody || status(hero) != Status::fighting || is(unit, slot::fighting) ||
        status(unit) == Status::waiting) {
        return;
    }
    if (is(unit, slot::withdrawn)) {
        return set_status(hero, Status::withdrawn);
    }
    if (on_stranded) {
        on_stranded(hero, unit);
    }
}

// With its leader, and the structure that it is in.
void Board::settle_ties(int row) {
    if (const int hero = row_in(row, slot::commander)) {
        const bool present = is(hero, slot::fighting) ||
                             (status(hero) == status(row) && status(hero) != Status::destroyed);
        poke(row, slot::leader, present ? hero : 0);
    }
    const int structure = row_in(row, slot::inside);
    if (structure == row::nobody || is(structure, slot::fighting) ||
        status(structure) == Status::waiting) {
        return;
    }
    if (!is(structure, slot::withdrawn)) {
        poke(row, slot::inside, 0);
        notice(row);
    } else if (is(row, slot::fighting)) {
        set_status(row, Status::withdrawn);
    }
}

void Board::settle_units() {
    const Rows units = scenario_.unit_rows();
    const auto each_unsettled = [&](const auto& visit) {
        for (int row = units.first; all_unsettled_ && row < units.end; ++row) {
            visit(row);
        }
        for (std::size_t index = 0, end = unsettled_rows_.size(); !all_unsettled_ && index < end;
             ++index) {
            visit(unsettled_rows_[index]);
        }
    };
    std::ranges::sort(unsettled_rows_);
    each_unsettled([&](int row) {
        if (get(row, slot::standing) <= 0 && (is(row, slot::fighting) || is(row, slot::routed))) {
            set_status(row, Status::destroyed);
            tell("engine.destroyed", row, "{} is out of the fight.",
                 "{} have nobody left standing.");
        }
    });
    const auto touches_others = [&](int row) {
        return is(row, slot::hero) || scenario_.footprint(row).is_structure;
    };
    // Garrisons leave with their ship, and then heroes with their garrison.
    if (scenario_.has_structures && std::ranges::any_of(unsettled_rows_, touches_others)) {
        all_unsettled_ = true;
        each_unsettled([&](int row) { settle_ties(row); });
    }
    for (int side = 0; side < 2 && (all_unsettled_ || !unsettled_rows_.empty()); ++side) {
        const Rows heroes = scenario_.hero_rows[side];
        for (int hero = heroes.first; hero < heroes.end; ++hero) {
            settle_hero(hero);
        }
        const int general = scenario_.generals[side];
        poke(row::first_side + side, slot::general, is(general, slot::fighting) ? general : 0);
    }
    all_unsettled_ = all_unsettled_ || std::ranges::any_of(unsettled_rows_, touches_others);
    each_unsettled([&](int row) { settle_ties(row); });
    unsettled_rows_.clear();
    if (disordered_) {
        field_->settle();
    }
    unsettled_ = all_unsettled_ = disordered_ = false;
}

void Board::count_losses() {
    for (int side = 0; side < 2; ++side) {
        const Strength left = strength_of_side(scenario_, state_, side);
        poke(row::first_side + side, slot::lost,
             1 - (left.in_the_fight() - left.withdrawn) / left.count);
    }
}

bool Board::judge_defeat() {
    std::array<bool, 2> stands{};
    for (int side = 0; side < 2; ++side) {
        const Rows rows = scenario_.side_rows[side];
        for (int row = rows.first; row < rows.end && !stands[side]; ++row) {
            stands[side] =
                !is(row, slot::with) && (is(row, slot::fighting) || status(row) == Status::waiting);
        }
    }
    unjudged_ = !stands[0] || !stands[1];
    if (unjudged_) {
        verdict_ = {End::defeat, stands[0] ? 0 : stands[1] ? 1 : -1};
    }
    return unjudged_;
}

void Board::claim_objectives(double within) {
    for (int place = scenario_.place_rows.first; place < scenario_.place_rows.end; ++place) {
        if (!is(place, slot::objective)) {
            continue;
        }
        std::array<bool, 2> near{};
        for (int row = row::first_unit; row < scenario_.unit_rows().end; ++row) {
            bool& found = near[side_of(row)];
            found = found || (row_in(row, slot::ensign) == row && holds_ground(row) &&
                              field_->distance(row, place) <= within);
        }
        const int claimant = row::first_side + (near[0] ? 0 : 1);
        if (near[0] != near[1] && row_in(place, slot::holder) != claimant) {
            set(place, slot::holder, claimant);
            tell("engine.claim", place, "{} falls to {}.", "", claimant);
        }
    }
}

bool Board::has_come(Moment moment, double round) const {
    return (moment.in_seconds ? get(row::battle, slot::seconds) + 1e-6 : round) >= moment.amount;
}

void Board::begin_round() {
    const double round = ++cells_of(row::battle)[slot::round];
    stirred_ = false;
    for (std::size_t index = 0; has_arrivals_ && index < scenario_.parts.size(); ++index) {
        const auto& arrives = scenario_.battle.troops[index].arrives;
        const Rows parts = scenario_.parts[index];
        for (int part = parts.first; part < parts.end && arrives; ++part) {
            if (status(part) == Status::waiting && has_come(*arrives, round)) {
                change_status(part, Status::waiting);
                stirred_ = true;
                if (row_in(part, slot::ensign) == part) {
                    tell("engine.arrive", part, "{} arrives on the field.",
                         "{} arrive on the field.", row::nobody, true);
                }
            }
        }
    }
    settle();
}

bool Board::awaits_something() const {
    const Rows units = scenario_.unit_rows();
    for (int row = units.first; row < units.end; ++row) {
        if (status(row) == Status::waiting) {
            return true;
        }
    }
    return std::ranges::any_of(scenario_.battle.sides, [&](const Side& side) {
        return side.until && !has_come(*side.until, get(row::battle, slot::round));
    });
}

// -1 for neither, and 2 for both.
int Board::objective_winner(bool time_is_up) const {
    int winner = -1;
    for (int index = 0; index < 2; ++index) {
        const Side& side = scenario_.battle.sides[index];
        if (side.goal < 0 ||
            row_in(scenario_.row_of_place(side.goal), slot::holder) != row::first_side + index) {
            continue;
        }
        if (!side.holds_goal ||
            (side.until ? has_come(*side.until, get(row::battle, slot::round)) : time_is_up)) {
            winner = winner < 0 ? index : 2;
        }
    }
    return winner;
}

void Board::call_off(End why) {
    const int winner = objective_winner(why != End::none);
    verdict_ = winner < 0 ? Verdict{why} : Verdict{End::objective, winner == 2 ? -1 : winner};
}

void Board::end_round(Moment limit) {
    settle();
    if (judge()) {
        return;
    }
    field_->dress();
    if (scenario_.reads_losses) {
        count_losses();
    }
    double* battle = cells_of(row::battle);
    battle[slot::idle] = stirred_ ? 0 : battle[slot::idle] + 1;
    const End overdue =
        battle[slot::idle] >= idle_rounds_in_a_stalemate && !awaits_something() ? End::stalemate
        : has_come(limit, battle[slot::round]) || battle[slot::round] >= limits::rounds ? End::limit
                                                                                        : End::none;
    call_off(overdue);
    if (std::exchange(anyone_moved_, false)) {
        for (int row = row::first_unit; row < scenario_.unit_rows().end; ++row) {
            poke(row, slot::moved, 0);
        }
    }
}

}  // namespace muster
