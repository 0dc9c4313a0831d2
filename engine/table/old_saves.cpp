#include "table/old_saves.hpp"

#include "field/bodies.hpp"

#include <algorithm>

namespace muster {
namespace {

// In whole men if they are whole, and so that the shares add up.
class Sharer {
public:
    Sharer(double amount, double among) : amount_(amount), among_(among) {}

    double next(double portion) {
        so_far_ += portion;
        const double exact = among_ > 0 ? amount_ * so_far_ / among_ : 0;
        const double due = amount_ == std::floor(amount_) ? floor_leniently(exact) : exact;
        return due - std::exchange(given_, due);
    }

private:
    double amount_;
    double among_;
    double so_far_ = 0;
    double given_ = 0;
};

// The parts of a unit that are in the way of one another, and so must stand in ranks.
std::vector<std::vector<int>> crowds_of(const Cells& cells, Rows parts) {
    const Scenario& scenario = cells.scenario();
    std::vector<std::vector<int>> crowds;
    for (int row = parts.first; row < parts.end; ++row) {
        const Status status = cells.status(row);
        if ((status != Status::fighting && status != Status::waiting) ||
            scenario.at(scenario.initial, row, slot::count) == 0) {
            continue;
        }
        const auto jostles = [&](int other) {
            return cells.status(other) == status &&
                   cells.whole(other, slot::inside) == cells.whole(row, slot::inside) &&
                   overlap(cells.box(other), cells.box(row));
        };
        std::vector<int> joined{row};
        for (std::vector<int>& crowd : crowds) {
            if (std::ranges::any_of(crowd, jostles)) {
                std::ranges::copy(std::exchange(crowd, {}), std::back_inserter(joined));
            }
        }
        std::ranges::sort(joined);
        crowds.push_back(std::move(joined));
    }
    return crowds;
}

// About the middle of where they stood.
Box ground_for(const Cells& cells, const std::vector<int>& parts) {
    double men = 0;
    Point sum;
    for (const int part : parts) {
        men += cells.get(part, slot::standing);
        sum = sum + cells.position(part);
    }
    const auto count = static_cast<int>(parts.size());
    const Extent size = cells.scenario().footprint(parts[0]).extent(men, count);
    return {on_the_grain(sum * (1.0 / count)), cells.box(parts[0]).facing, size.front, size.depth};
}

// A save has no count that is as it was at the outset. A part whose men add up to an equal share
// of the unit, and not to its count, shows that the unit was split into equal parts.
void keep_equal_parts(Cells& cells, Rows parts) {
    double left = 0;
    for (int row = parts.first; row < parts.end; ++row) {
        left += cells.get(row, slot::count);
    }
    std::vector<double> shares;
    bool was_equal = false;
    for (int row = parts.first; row < parts.end; ++row) {
        left -= shares.emplace_back(std::ceil(left / (parts.end - row)));
        const double men = cells.get(row, slot::standing) + cells.get(row, slot::wounded) +
                           cells.get(row, slot::dead);
        was_equal = was_equal || (men == shares.back() && men != cells.get(row, slot::count));
    }
    for (int row = parts.first; row < parts.end && was_equal; ++row) {
        const double share = shares[row - parts.first];
        cells.set(row, slot::count, share);
        cells.set(row, slot::standing,
                  share - cells.get(row, slot::wounded) - cells.get(row, slot::dead));
    }
}

}  // namespace

void pool_men(const Scenario& scenario, Rows parts, State& state) {
    for (const int slot : {slot::count, slot::standing, slot::wounded, slot::dead}) {
        double men = 0;
        for (int row = parts.first; row < parts.end; ++row) {
            men += scenario.at(scenario.initial, row, slot);
        }
        Cells(scenario, state).set(parts.first, slot, men);
    }
}

void share_men(const Scenario& scenario, Rows parts, State& state) {
    Cells cells(scenario, state);
    const double all_dead = cells.get(parts.first, slot::dead);
    const double all_lost = all_dead + cells.get(parts.first, slot::wounded);
    Sharer losses(all_lost, cells.get(parts.first, slot::count));
    Sharer deaths(all_dead, all_lost);
    for (int row = parts.first; row < parts.end; ++row) {
        const double men = scenario.at(scenario.initial, row, slot::count);
        const double lost = losses.next(men);
        const double dead = deaths.next(lost);
        cells.set(row, slot::count, men);
        cells.set(row, slot::standing, men - lost);
        cells.set(row, slot::wounded, lost - dead);
        cells.set(row, slot::dead, dead);
        for (const int slot : {slot::status, slot::fighting, slot::routed}) {
            cells.set(row, slot, cells.get(parts.first, slot));
        }
        if (lost >= men) {
            cells.set(row, slot::status, static_cast<int>(Status::destroyed));
            cells.set(row, slot::fighting, 0);
            cells.set(row, slot::routed, 0);
        }
        for (int slot = scenario.first_attribute; slot < scenario.stride(); ++slot) {
            if (scenario.slots[slot].harm && row != parts.first) {
                cells.set(row, slot, 0);
            }
        }
    }
}

void stand_alone(const Scenario& scenario, State& state) {
    Cells cells(scenario, state);
    for (const Rows parts : scenario.parts) {
        keep_equal_parts(cells, parts);
    }
    for (int row = row::first_unit; row < scenario.unit_rows().end; ++row) {
        const Extent size = scenario.footprint(row).extent(cells.get(row, slot::standing), 1);
        cells.put(row, {cells.position(row), cells.facing(row), size.front, size.depth});
        cells.set(row, slot::ensign, row);
        cells.set(row, slot::place, 0);
        cells.set(row, slot::columns, 1);
        cells.set(row, slot::lines, 1);
    }
}

void draw_up(const Scenario& scenario, State& state) {
    Cells cells(scenario, state);
    Bodies bodies(cells);
    bodies.sync();
    for (const Rows parts : scenario.parts) {
        for (const std::vector<int>& together : crowds_of(cells, parts)) {
            if (together.size() > 1 && scenario.rules.square == 0) {
                bodies.form(together, ground_for(cells, together));
            }
        }
    }
    const auto field = Field::of(scenario, state);
    field->reload(false);
    field->settle();
}

}  // namespace muster
