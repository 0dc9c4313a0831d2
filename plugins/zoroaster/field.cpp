#include "field.hpp"

#include <stdexcept>
#include <string>
#include <tuple>

namespace zoroaster {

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
    : grid(load.extension<muster_grid>(MUSTER_GRID)),
      wheel(positive_number(load, "grid", "wheel")),
      backwards(positive_number(load, "grid", "backwards")),
      river_detour(positive_number(load, "grid", "river_detour")),
      contact_detour(positive_number(load, "grid", "contact_detour")),
      facing_x(load.writable("facing_x")),
      facing_y(load.writable("facing_y")),
      hand(load.slot("hand")),
      seniority(load.slot("seniority")),
      troops(load.slot("troops")),
      hero(load.slot("hero")),
      side(load.slot("side")),
      with(load.slot("with")),
      inside(load.slot("inside")),
      fighting(load.slot("fighting")),
      hidden(load.slot("hidden")),
      move(load.slot("move")),
      flies(load.slot("flies")),
      floats(load.slot("floats")),
      formation(load.writable("formation")),
      formation_move(load.writable("formation_move")),
      entry_cost(load.slot("entry_cost")),
      river(load.slot("river")),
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

Area Field::area_of(Unit unit) const {
    const muster_stand stand = grid_.stand(call.handle(), static_cast<int>(unit));
    return {stand.low, stand.high};
}

Pose Field::pose_of(Unit unit) const {
    const muster_stand stand = grid_.stand(call.handle(), static_cast<int>(unit));
    return {stand.low, static_cast<Heading>(stand.heading)};
}

Heading Field::bearing(Unit unit, Unit toward) const {
    return Pose{{}, pose_of(unit).heading}.bearing(area_of(unit).offset_to(area_of(toward)));
}

std::array<Heading, 4> Field::all_round(Unit unit, Heading front) const {
    return muster::grid::all_round(front, call.get(side_of(unit), names.hand) < 0 ? -1 : 1);
}

Cell Field::cell(Unit unit, Square square) const {
    const muster_sight sight = grid_.look(call.handle(), static_cast<int>(unit), square);
    Cell found{Unit{sight.terrain}, Unit{sight.occupant}};
    found.barred = sight.outside != 0;
    found.gate = sight.gate != 0;
    found.open = sight.closed == 0 && found.occupant == Unit::nobody;
    if (found.terrain != Unit::nobody && !is(unit, names.flies)) {
        found.entry_cost = std::max(1.0, call.get(found.terrain, names.entry_cost));
        found.river = is(found.terrain, names.river) && !is(unit, names.floats);
        found.barred = sight.closed != 0;
    }
    return found;
}

muster::List<Unit> Field::enemies_near(Unit unit, int squares, bool hidden_too) const {
    const Area own = area_of(unit);
    const Heading front = pose_of(unit).heading;
    muster::List<std::tuple<double, int, double, Unit>> found(call);
    const auto consider = [&](Unit other) {
        if (is_enemy(unit, other) && is(other, names.fighting) && host_of(other) == other &&
            (hidden_too || !is(other, names.hidden))) {
            const Area area = area_of(other);
            const Square offset = own.offset_to(area);
            if (squares_apart(own, area) <= squares) {
                found.emplace_back(
                    1.0 * offset.column * offset.column + 1.0 * offset.row * offset.row,
                    -along(front, {}, offset), call.get(other, names.seniority), other);
            }
        }
    };
    if (4.0 * squares * squares < call.row_count()) {
        own.widened(squares).each([&](Square square) { consider(occupant(square)); });
    } else {
        for_each_row(consider);
    }
    std::ranges::sort(found);
    muster::List<Unit> enemies(call);
    enemies.reserve(found.size());
    for (const auto& entry : found) {
        enemies.push_back(std::get<Unit>(entry));
    }
    return enemies;
}

Route Field::route(Unit unit, const Goal& goal, std::optional<double> most, bool may_wheel) const {
    constexpr double endless = 1e9;
    constexpr int longest = 512;
    const muster_errand errand{static_cast<int>(unit),
                               static_cast<int>(goal.mark),
                               goal.kind,
                               goal.nearest,
                               goal.farthest,
                               is(unit, names.flies),
                               may_wheel,
                               static_cast<int>(names.entry_cost),
                               is(unit, names.floats) ? 0 : static_cast<int>(names.river),
                               most.value_or(endless),
                               names.wheel,
                               names.backwards,
                               names.river_detour,
                               names.contact_detour};
    std::array<muster_pose, longest> poses;
    Route found(
        static_cast<std::size_t>(grid_.route(call.handle(), &errand, poses.data(), longest)), call);
    for (std::size_t index = 0; index < found.size(); ++index) {
        found[index] = {poses[index].square, static_cast<Heading>(poses[index].heading)};
    }
    return found;
}

void Field::face(Unit unit, Heading heading) const {
    const Square way = step({}, heading);
    call.set(unit, names.facing_x, way.column);
    call.set(unit, names.facing_y, way.row);
}

void Field::put(Unit unit, Pose pose) const {
    const muster_sight sight = grid_.look(call.handle(), 0, pose.square);
    call.place(unit, sight.x, sight.y);
    face(unit, pose.heading);
}

}  // namespace zoroaster
