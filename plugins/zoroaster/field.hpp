// The engine's grid, as the rules of this system read it.
#pragma once

#include <muster/grid.hpp>
#include <muster/plugin.hpp>

#include <optional>

namespace zoroaster {

using muster::Unit;
using muster::grid::Area;
using muster::grid::Heading;
using muster::grid::Pose;
using muster::grid::Square;

// A number from a table of named numbers.
double positive_number(const muster::Loader& load, const char* table, const char* key);

// Everything that the plugin binds by name.
struct Names {
    explicit Names(const muster::Loader& load);

    const muster_grid& grid;
    // In points of Move. The detours only guide the choice of a route.
    double wheel, backwards, river_detour, contact_detour;
    muster::Slot facing_x, facing_y, hand, seniority;
    muster::Slot troops, hero, side, with, inside, fighting, hidden;
    muster::Slot move, flies, floats, formation, formation_move;
    muster::Slot entry_cost, river;
    muster::Slot command, last_ordered, ordered_before;
};

// One square as a particular unit finds it.
struct Cell {
    Unit terrain = Unit::nobody;
    Unit occupant = Unit::nobody;
    double entry_cost = 1;
    bool river = false;   // and the unit needs a Cross River order to enter it
    bool barred = false;  // by the ground, or the edge of the field
    bool gate = false;
    bool open = false;  // to stand on
};

// Where a unit wants to be.
struct Goal {
    int kind = MUSTER_ONTO;
    Unit mark = Unit::nobody;
    int nearest = 0;
    int farthest = 0;
};

// The pose after each wheel or step.
using Route = muster::List<Pose>;

class Field {
public:
    Field(const Names& bound, const muster::Call& current)
        : names(bound), call(current), grid_(bound.grid) {}

    bool is(Unit unit, muster::Slot slot) const { return call.get<bool>(unit, slot); }
    bool is_combatant(Unit unit) const { return is(unit, names.troops) || is(unit, names.hero); }
    Unit link(Unit unit, muster::Slot slot) const { return call.get<Unit>(unit, slot); }
    Unit side_of(Unit unit) const { return link(unit, names.side); }
    bool is_enemy(Unit unit, Unit other) const {
        return other != Unit::nobody && side_of(other) != side_of(unit);
    }

    // The unit or structure whose square this one shares, or else itself.
    Unit host_of(Unit unit) const;
    Area area_of(Unit unit) const;
    Pose pose_of(Unit unit) const;
    // The way that a unit would face to point most nearly at another, or at a place.
    Heading bearing(Unit unit, Unit toward) const;
    // From this heading, in the order in which the unit's side settles a tie.
    std::array<Heading, 4> all_round(Unit unit, Heading front) const;

    Unit occupant(Square square) const {
        return Unit{grid_.look(call.handle(), 0, square).occupant};
    }
    Unit terrain(Square square) const { return Unit{grid_.look(call.handle(), 0, square).terrain}; }
    Cell cell(Unit unit, Square square) const;
    // Within so many squares: the nearest first, and of those the one more ahead.
    muster::List<Unit> enemies_near(Unit unit, int squares, bool hidden_too) const;
    Route route(Unit unit, const Goal& goal, std::optional<double> most = {},
                bool may_wheel = true) const;

    void face(Unit unit, Heading heading) const;
    void put(Unit unit, Pose pose) const;

    template <class Visit>
    void for_each_row(const Visit& visit) const {
        const int rows = call.row_count();
        for (int row = static_cast<int>(Unit::battle) + 1; row < rows; ++row) {
            visit(static_cast<Unit>(row));
        }
    }

    const Names& names;
    const muster::Call& call;

private:
    const muster_grid& grid_;
};

}  // namespace zoroaster
