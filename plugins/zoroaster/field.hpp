// The engine's state, which is in metres, read and written as squares.
#pragma once

#include <muster/plugin.hpp>

#include <optional>
#include <vector>

#include "grid.hpp"

namespace zoroaster {

using muster::Unit;

// What a step costs, in points of Move. The last two only guide the choice of a route.
struct Costs {
    double wheel;
    double backwards;
    double river_detour;
    double contact_detour;
};

// A number from a table of named numbers.
double positive_number(const muster::Loader& load, const char* table, const char* key);

// Everything that the plugin binds by name.
struct Names {
    explicit Names(const muster::Loader& load);

    double square_metres;
    Costs costs;
    muster::Slot x, y, facing_x, facing_y, width, depth, objective;
    muster::Slot troops, hero, side, with, inside, fighting, routed, hidden, placed;
    muster::Slot move, flies, floats, left_field, has_square, formation, formation_move;
    muster::Slot entry_cost, river, has_terrain, board_columns, board_rows;
    muster::Slot first_bucket, buckets, bucket_head, next_in_bucket, filed_in;
    muster::Slot command, last_ordered, ordered_before;
};

// A unit or lone noble that takes up a square. Garrisons and nobles with a unit share their host's.
struct Piece {
    Unit unit = Unit::nobody;
    Unit side = Unit::nobody;
    Square square;
    bool fighting = false;
};

// The squares of one piece of terrain.
struct Patch {
    Unit place = Unit::nobody;
    Area area;
    double entry_cost = 1;
    bool river = false;
};

class Field {
public:
    Field(const Names& bound, const muster::Call& current) : names(bound), call(current) {}

    bool is(Unit unit, muster::Slot slot) const { return call.get<bool>(unit, slot); }
    bool is_combatant(Unit unit) const { return is(unit, names.troops) || is(unit, names.hero); }
    Unit link(Unit unit, muster::Slot slot) const { return call.get<Unit>(unit, slot); }
    Unit side_of(Unit unit) const { return link(unit, names.side); }

    // The unit or structure whose square this one shares, or else itself.
    Unit host_of(Unit unit) const;
    Square square_of(Unit unit) const;
    Square square_at(double x, double y) const;
    Heading heading_of(Unit unit) const;
    Pose pose_of(Unit unit) const { return {square_of(unit), heading_of(unit)}; }
    Area bounds() const;

    std::optional<Piece> piece(Unit unit) const;
    std::vector<Piece> pieces() const;
    // In the order listed. A later patch covers an earlier one.
    std::vector<Patch> patches() const;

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
    Area area_of(Unit place) const;
};

// Open ground where there is no patch.
Patch patch_at(const std::vector<Patch>& patches, Square square);

}  // namespace zoroaster
