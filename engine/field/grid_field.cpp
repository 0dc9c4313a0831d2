#include "field/grid_field.hpp"

#include <numeric>

namespace muster::grid {
namespace {

Heading heading_of_face(Heading front, Aspect face) {
    return turned(front, face == Aspect::front   ? 0
                         : face == Aspect::right ? 1
                         : face == Aspect::rear  ? 2
                                                 : 3);
}

}  // namespace

GridField::GridField(const Scenario& scenario, State& state)
    : scenario_(scenario),
      cells_(scenario, state),
      grid_(scenario),
      pieces_(cells_, grid_),
      pathfinder_(pieces_),
      nearest_(scenario.unit_rows().end) {}

void GridField::reload(bool in_order) {
    pieces_.reload();
    unsettled_.clear();
    is_all_unsettled_ = !in_order;
}

void GridField::notice(int row) {
    pieces_.notice(row);
    unsettled_.push_back(row);
}

void GridField::settle() {
    pieces_.sync();
    if (std::exchange(is_all_unsettled_, false)) {
        unsettled_.resize(scenario_.unit_rows().size());
        std::iota(unsettled_.begin(), unsettled_.end(), int{row::first_unit});
    }
    if (!unsettled_.empty()) {
        pieces_.seat(unsettled_);
        unsettled_.clear();
    }
}

// Units are as far apart as the edges of their squares. A place is reached by standing on it.
double GridField::distance(int a, int b) {
    const Square offset = pieces().area_of(a).offset_to(pieces_.area_of(b));
    const int own = scenario_.unit_rows().holds(a) && scenario_.unit_rows().holds(b) ? 1 : 0;
    return levelled(grid_.metres() * Point{std::max(0.0, 1.0 * std::abs(offset.column) - own),
                                           std::max(0.0, 1.0 * std::abs(offset.row) - own)}
                                         .length());
}

// By the centres of the squares. Of equals, a garrison comes first, and then the one more ahead.
double GridField::remoteness(int a, int b) {
    const Square offset = pieces().area_of(a).offset_to(pieces_.area_of(b));
    const double squares = Point{1.0 * offset.column, 1.0 * offset.row}.length();
    const double ahead = along(pieces_.heading_of(a), {}, offset) / (1 + squares);
    const bool is_manned = scenario_.unit_rows().holds(b) && cells_.is(b, slot::inside);
    return squares * grid_.metres() + (2 - ahead + (is_manned ? 0 : 1.0 / 1024)) / 16384;
}

muster_errand GridField::errand_of(int a, int b) const {
    // Turning is free, but a straight way is preferred, and nobody brushes past an enemy for less.
    constexpr double wheel = 1.0 / 64;
    constexpr double detour = 8;
    muster_errand errand{};
    errand.of = pieces_.host_of(a);
    errand.toward = b;
    errand.goal = scenario_.unit_rows().holds(b) ? MUSTER_CONTACT : MUSTER_ONTO;
    errand.flying = scenario_.footprint(errand.of).flies;
    errand.may_wheel = 1;
    errand.most = no_way;
    errand.wheel = wheel;
    errand.backwards = 2;
    errand.contact_detour = detour;
    return errand;
}

double GridField::way(int a, int b) {
    const double metres = distance(a, b);
    if (!scenario_.unit_rows().holds(a)) {
        return scenario_.unit_rows().holds(b) ? way(b, a) : metres;
    }
    const int steps = steps_apart(pieces_.area_of(a), pieces_.area_of(b));
    muster_errand errand = errand_of(a, b);
    const int left = std::max(0, steps - (errand.goal == MUSTER_CONTACT ? 1 : 0));
    if (left == 0 || scenario_.footprint(errand.of).is_fixed ||
        (scenario_.ground.patches().empty() && !scenario_.has_structures)) {
        return left * grid_.metres();
    }
    errand.contact_detour = 0;
    const Way& found = pathfinder_.find(errand, pieces_.area_of(b), true);
    double cost = 0;
    Square last = pieces_.area_of(a).low;
    for (const Pose& pose : found.poses) {
        cost += std::exchange(last, pose.square) != pose.square
                    ? pathfinder_.entry_cost(errand, pose.square)
                    : 0;
    }
    return found.arrives ? levelled(cost * grid_.metres()) : no_way;
}

double GridField::across(int a, int b, double kind) {
    const Square from = pieces().area_of(a).nearest_to(pieces_.area_of(b).low);
    return scenario_.ground.metres_across(grid_.centre(from),
                                          grid_.centre(pieces_.area_of(b).nearest_to(from)), kind);
}

Aspect GridField::aspect(int a, int b) {
    constexpr std::array faces{Aspect::front, Aspect::right, Aspect::rear, Aspect::left};
    const Heading front = pieces().heading_of(a);
    return faces[static_cast<int>(turned(bearing(a, b), -static_cast<int>(front)))];
}

Box GridField::face_of(int a, Aspect face) {
    const Heading way = heading_of_face(pieces().heading_of(a), face);
    const Area beyond = pieces_.area_of(a).beyond(way);
    const Square middle = grid_.covering(cells_.position(a), pieces_.heading_of(a), 0).low;
    return {grid_.centre(beyond.nearest_to(middle)), vector_of(way), grid_.metres(),
            grid_.metres()};
}

// The garrison of a structure, or else the row itself.
int GridField::defender_of(int row) const {
    int found = row;
    if (row != row::nobody && scenario_.footprint(row).is_structure) {
        for (const int guest : pieces_.guests()) {
            if (cells_.whole(guest, slot::inside) == row && cells_.is(guest, slot::fighting) &&
                !cells_.is(guest, slot::with) &&
                (found == row ||
                 cells_.get(guest, slot::seniority) < cells_.get(found, slot::seniority))) {
                found = guest;
            }
        }
    }
    return found;
}

// Looks ever further round about, until it is less work to go through the enemy's list.
int GridField::nearest_piece(int a, bool hidden_too) {
    const int side = cells_.side_of(a);
    std::tuple least(no_way, true, 0.0, int{row::nobody});
    const auto consider = [&](int row) {
        if (cells_.side_of(row) != side && (hidden_too || !cells_.is(row, slot::hidden))) {
            least = std::min(least, {remoteness(a, row), !scenario_.footprint(row).opens,
                                     cells_.get(row, slot::seniority), row});
        }
    };
    const Rows enemies = scenario_.side_rows[1 - side];
    for (int reach = 2;; reach *= 2) {
        const Area near = pieces_.area_of(a).widened(reach).within(grid_.board());
        if (near.columns() * near.rows() > enemies.size() || near == grid_.board()) {
            break;
        }
        near.each([&](Square square) { std::ranges::for_each(pieces_.on(square), consider); });
        if (std::get<0>(least) < (reach + 1) * grid_.metres()) {
            return std::get<3>(least);
        }
    }
    for (int row = enemies.first; row < enemies.end; ++row) {
        if (pieces_.is_solid(row)) {
            consider(row);
        }
    }
    return std::get<3>(least);
}

int GridField::nearest_enemy(int a, bool hidden_too) {
    Sighting& known = nearest_[a];
    if (known.version != pieces().version() || known.hidden_too != hidden_too) {
        const int seen = nearest_piece(a, hidden_too);
        // Whoever is in sight may be a hero whose unit is not.
        known = {pieces_.version(), hidden_too,
                 defender_of(seen != row::nobody || hidden_too ? seen : nearest_piece(a, true))};
    }
    return known.row;
}

int GridField::enemy_across(int a, Heading edge) const {
    int found = row::nobody;
    pieces_.area_of(a).beyond(edge).each([&](Square square) {
        if (pieces_.is_enemy_on(a, square)) {
            const int enemy = pieces_.on(square)[0];
            if (found == row::nobody ||
                cells_.get(enemy, slot::seniority) < cells_.get(found, slot::seniority)) {
                found = enemy;
            }
        }
    });
    return found;
}

int GridField::opponent(int a, int b) {
    if (b != row::nobody && contact(a, b, true) > 0) {
        return b;
    }
    for (const Heading edge : all_round(pieces().heading_of(a), pieces_.hand_of(a))) {
        if (const int enemy = enemy_across(a, edge); enemy != row::nobody) {
            return defender_of(enemy);
        }
    }
    return row::nobody;
}

int GridField::next_opponent(int a, int after) {
    int next = row::nobody;
    const auto consider = [&](int row) {
        const double seniority = cells_.get(row, slot::seniority);
        if (seniority > cells_.get(after, slot::seniority) &&
            (next == row::nobody || seniority < cells_.get(next, slot::seniority)) &&
            cells_.is(row, slot::fighting) && !cells_.is(row, slot::with) &&
            contact(a, row, true) > 0) {
            next = row;
        }
    };
    pieces().area_of(a).widened(1).each(
        [&](Square square) { std::ranges::for_each(pieces_.on(square), consider); });
    std::ranges::for_each(pieces_.guests(), consider);
    return next;
}

double GridField::contact(int a, int b, bool with_laps) {
    if (cells_.side_of(a) == cells_.side_of(b) ||
        !(cells_.is(b, slot::fighting) || cells_.is(b, slot::routed)) ||
        steps_apart(pieces().area_of(a), pieces_.area_of(b)) > 1) {
        return 0;
    }
    const auto front_of = [&](int row) {
        return std::min(cells_.get(row, slot::front),
                        scenario_.footprint(row).extent(cells_.get(row, slot::standing), 1).front);
    };
    const int other = pieces_.host_of(b);
    return std::min({front_of(cells_.is(a, slot::with) ? cells_.whole(a, slot::with) : a),
                     grid_.metres(),
                     front_of(other) + (with_laps ? 2 * cells_.get(other, slot::depth) : 0)});
}

bool GridField::engaged(int a, std::optional<Aspect> face) {
    const Heading front = pieces().heading_of(a);
    return std::ranges::any_of(all_round(front, 1), [&](Heading edge) {
        return (!face || edge == heading_of_face(front, *face)) &&
               enemy_across(a, edge) != row::nobody;
    });
}

bool GridField::exposed(int a, double gap) {
    const Heading front = pieces().heading_of(a);
    const int squares = static_cast<int>(
        std::min(gap / grid_.metres(), 1.0 * grid_.board().columns() + grid_.board().rows()));
    return std::ranges::any_of(std::array{turned(front, 1), turned(front, -1)}, [&](Heading flank) {
        for (int out = 0; out <= squares; ++out) {
            const Square square = step(pieces_.area_of(a).beyond(flank).low, flank, out);
            const muster_sight sight = pieces_.look(row::nobody, square);
            if ((sight.closed != 0 && sight.outside == 0) ||
                (sight.occupant != row::nobody && !pieces_.is_enemy_on(a, square))) {
                return false;
            }
        }
        return true;
    });
}

bool GridField::can_reach(int a, int b) {
    return steps_apart(pieces().area_of(a), pieces_.area_of(b)) <= 1 ||
           (!scenario_.footprint(pieces_.host_of(a)).is_fixed && route(errand_of(a, b)).arrives);
}

}  // namespace muster::grid
