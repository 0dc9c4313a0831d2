#include "machine/measuring.hpp"

namespace muster {
namespace {

double sum_over_parts(const Board& board, int row, int slot, bool in_its_ranks) {
    const Rows parts = board.scenario().parts_beside(row);
    double sum = 0;
    for (int part = parts.first; part < parts.end; ++part) {
        const bool counts =
            !in_its_ranks || board.get(part, slot::ensign) == board.get(row, slot::ensign);
        sum += counts ? board.get(part, slot) : 0;
    }
    return sum;
}

double measure_unit(Board& board, Measure what, int a, double detail) {
    Field& field = board.field();
    const auto b = static_cast<int>(what == Measure::exposed ? 0 : detail);
    const bool b_is_a_unit = board.scenario().unit_rows().holds(b);
    switch (what) {
        case Measure::contact:
            return b_is_a_unit ? field.contact(a, b, false) : 0;
        case Measure::files:
            return b_is_a_unit ? field.contact(a, b, true) / board.scenario().footprint(a).man.front
                               : 0;
        case Measure::opponent:
            return field.opponent(a, b_is_a_unit ? b : row::nobody);
        case Measure::part_facing:
            return b_is_a_unit ? field.part_facing(a, b) : b;
        case Measure::engaged:
            return field.engaged(a, b != 0 ? std::optional(static_cast<Aspect>(b)) : std::nullopt)
                       ? 1
                       : 0;
        case Measure::exposed:
            return field.exposed(a, std::clamp(detail, 0.0, 1.0 * limits::metres)) ? 1 : 0;
        case Measure::can_reach:
            return b != row::nobody &&
                           (b_is_a_unit ? field.can_reach(a, b) : field.way(a, b) < no_way)
                       ? 1
                       : 0;
        case Measure::men:
            return sum_over_parts(board, a, slot::standing, true);
        default:
            return sum_over_parts(board, a, b, false);
    }
}

}  // namespace

const Names& measure_names() {
    static const Names names{"distance", "way",       "aspect",   "across",      "from_middle",
                             "contact",  "files",     "opponent", "part_facing", "engaged",
                             "exposed",  "can_reach", "men",      "remoteness",  "whole_unit"};
    return names;
}

double measure_field(Board& board, Measure what, int a, double b, double terrain) {
    if (what > Measure::from_middle && what != Measure::remoteness) {
        return board.scenario().unit_rows().holds(a) ? measure_unit(board, what, a, b) : 0;
    }
    const auto other = static_cast<int>(b);
    if (a == row::nobody || other == row::nobody) {
        return 0;
    }
    Field& field = board.field();
    const auto middle = [&](int row) {
        return board.position(row) -
               board.facing(row) *
                   (board.scenario().unit_rows().holds(row) ? board.get(row, slot::depth) / 2 : 0);
    };
    switch (what) {
        case Measure::distance:
            return field.distance(a, other);
        case Measure::way:
            return field.way(a, other);
        case Measure::aspect:
            return static_cast<int>(field.aspect(a, other));
        case Measure::across:
            return field.across(a, other, terrain);
        case Measure::from_middle:
            return levelled((middle(a) - middle(other)).length());
        default:
            return field.remoteness(a, other);
    }
}

}  // namespace muster
