#include "field.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace zoroaster {
namespace {

int whole(double squares) {
    constexpr double far_beyond_any_field = 1e6;
    return static_cast<int>(
        std::clamp(std::floor(squares), -far_beyond_any_field, far_beyond_any_field));
}

// The first and last squares whose centres a span covers. A span too narrow to cover any, such as a
// stream, takes the square of its own middle.
std::pair<int, int> covered(double middle, double length) {
    const int first = -whole(0.5 - (middle - length / 2));
    const int last = whole(middle + length / 2 - 0.5);
    return first <= last ? std::pair(first, last) : std::pair(whole(middle), whole(middle));
}

}  // namespace

double positive_number(const muster::Loader& load, const char* table, const char* key) {
    const muster::Table numbers = load.table(table);
    const auto line = load.find(numbers, load.word(key));
    const double number = line ? load.cell(numbers, *line) : 0;
    if (number <= 0) {
        throw std::runtime_error(std::string("the table \"") + table + "\" needs a positive " +
                                 key);
    }
    return number;
}

Names::Names(const muster::Loader& load)
    : square_metres(positive_number(load, "grid", "metres")),
      costs{positive_number(load, "grid", "wheel"), positive_number(load, "grid", "backwards"),
            positive_number(load, "grid", "river_detour"),
            positive_number(load, "grid", "contact_detour")},
      x(load.slot("x")),
      y(load.slot("y")),
      facing_x(load.writable("facing_x")),
      facing_y(load.writable("facing_y")),
      width(load.slot("width")),
      depth(load.slot("depth")),
      objective(load.slot("objective")),
      troops(load.slot("troops")),
      hero(load.slot("hero")),
      side(load.slot("side")),
      with(load.slot("with")),
      inside(load.slot("inside")),
      fighting(load.slot("fighting")),
      routed(load.slot("routed")),
      hidden(load.slot("hidden")),
      placed(load.slot("placed")),
      move(load.slot("move")),
      flies(load.slot("flies")),
      floats(load.slot("floats")),
      left_field(load.slot("left_field")),
      has_square(load.writable("has_square")),
      formation(load.writable("formation")),
      formation_move(load.writable("formation_move")),
      entry_cost(load.slot("entry_cost")),
      river(load.slot("river")),
      has_terrain(load.slot("has_terrain")),
      board_columns(load.writable("board_columns")),
      board_rows(load.writable("board_rows")),
      first_bucket(load.writable("first_bucket")),
      buckets(load.writable("buckets")),
      bucket_head(load.writable("bucket_head")),
      next_in_bucket(load.writable("next_in_bucket")),
      filed_in(load.writable("filed_in")),
      command(load.slot("command")),
      last_ordered(load.slot("last_ordered")),
      ordered_before(load.slot("ordered_before")) {}

Unit Field::host_of(Unit unit) const {
    for (const muster::Slot link : {names.with, names.inside}) {
        if (const Unit host = call.get<Unit>(unit, link); host != Unit::nobody) {
            unit = host;
        }
    }
    return unit;
}

Square Field::square_at(double x, double y) const {
    return {whole(x / names.square_metres), whole(y / names.square_metres)};
}

Square Field::square_of(Unit unit) const {
    return square_at(call.get(unit, names.x), call.get(unit, names.y));
}

Heading Field::heading_of(Unit unit) const {
    return nearest_heading(call.get(unit, names.facing_x), call.get(unit, names.facing_y));
}

Area Field::bounds() const {
    return {{0, 0},
            {std::max(0, call.get<int>(Unit::battle, names.board_columns) - 1),
             std::max(0, call.get<int>(Unit::battle, names.board_rows) - 1)}};
}

std::optional<Piece> Field::piece(Unit unit) const {
    const bool fighting = is(unit, names.fighting);
    const bool present = fighting || (is(unit, names.routed) && !is(unit, names.left_field));
    if (!present || !is_combatant(unit) || host_of(unit) != unit) {
        return std::nullopt;
    }
    return Piece{unit, side_of(unit), square_of(unit), fighting};
}

std::vector<Piece> Field::pieces() const {
    std::vector<Piece> all;
    all.reserve(static_cast<std::size_t>(call.row_count()));
    for_each_row([&](Unit unit) {
        if (const auto found = piece(unit)) {
            all.push_back(*found);
        }
    });
    return all;
}

Area Field::area_of(Unit place) const {
    const auto in_squares = [&](muster::Slot slot) {
        return call.get(place, slot) / names.square_metres;
    };
    const auto [west, east] = covered(in_squares(names.x), in_squares(names.width));
    const auto [south, north] = covered(in_squares(names.y), in_squares(names.depth));
    return {{west, south}, {east, north}};
}

std::vector<Patch> Field::patches() const {
    std::vector<Patch> all;
    if (!is(Unit::battle, names.has_terrain)) {
        return all;
    }
    std::vector<Unit> objectives;
    for_each_row([&](Unit place) {
        if (is(place, names.objective)) {
            objectives.push_back(place);
        } else if (call.get(place, names.width) > 0) {
            all.push_back({place, area_of(place), std::max(1.0, call.get(place, names.entry_cost)),
                           is(place, names.river)});
        }
    });
    // An objective in a river is a bridge or a ford.
    for (const Unit objective : objectives) {
        if (const Square square = square_of(objective); patch_at(all, square).river) {
            all.push_back({Unit::nobody, {square, square}});
        }
    }
    return all;
}

void Field::face(Unit unit, Heading heading) const {
    const Square way = step({}, heading);
    call.set(unit, names.facing_x, way.column);
    call.set(unit, names.facing_y, way.row);
}

void Field::put(Unit unit, Pose pose) const {
    call.place(unit, (pose.square.column + 0.5) * names.square_metres,
               (pose.square.row + 0.5) * names.square_metres);
    face(unit, pose.heading);
}

Patch patch_at(const std::vector<Patch>& patches, Square square) {
    const auto found = std::find_if(patches.rbegin(), patches.rend(), [&](const Patch& patch) {
        return patch.area.contains(square);
    });
    return found == patches.rend() ? Patch{} : *found;
}

}  // namespace zoroaster
