// What formulas and plugins ask of an open field.
#include "field/open_field.hpp"

#include <limits>
#include <tuple>

namespace muster {

double OpenField::gap(int body, int other) {
    const std::uint64_t pair = bodies_[body].fingerprint + bodies_[other].fingerprint;
    Apart& known = apart_[pair >> 54];
    if (known.pair != pair) {
        known = {pair, gap_between(bodies_[body].box, bodies_[other].box)};
    }
    return known.metres;
}

double OpenField::distance(int a, int b) {
    bodies_.sync();
    const Rows units = scenario_.unit_rows();
    return units.holds(a) && units.holds(b) ? gap(bodies_.body_of(a), bodies_.body_of(b))
                                            : gap_between(bodies_.box_of(a), bodies_.box_of(b));
}

double OpenField::remoteness(int a, int b) {
    const double metres = distance(a, b);
    const double between_parts =
        levelled((cells_.box(b).centre() - cells_.box(a).centre()).length());
    // Distances are in steps of 1/4096 m, and all that settles a tie is less than one.
    const bool is_manned = scenario_.unit_rows().holds(b) && cells_.is(b, slot::inside);
    return metres + ((is_manned ? 0 : 1) + between_parts / (between_parts + 100)) / 16384;
}

std::pair<Point, Point> OpenField::line_between(int a, int b) const {
    const Box own = bodies_.box_of(a);
    const Point to = on_the_grain(bodies_.box_of(b).nearest(own.at));
    return {on_the_grain(own.nearest(to)), to};
}

double OpenField::way(int a, int b) {
    const double metres = distance(a, b);
    if (metres == 0 || (scenario_.ground.patches().empty() && !bodies_.has_walls())) {
        return metres;
    }
    const auto [from, to] = line_between(a, b);
    const Rows units = scenario_.unit_rows();
    if (!units.holds(a)) {
        return units.holds(b) ? way(b, a) : levelled(scenario_.ground.effort(from, to));
    }
    // From within its own ranks, since its edge may be against a wall.
    const Point start = from + direction_of(bodies_.box_of(a).centre() - from, {}) * 0.5;
    return router_.find({ground_of(a), start, to, Router::Avoid::ground_and_walls,
                         units.holds(b) ? ground_of(b) : row::nobody},
                        route_)
               ? std::max(metres, levelled(route_.effort - (to - start).length() + metres))
               : no_way;
}

double OpenField::across(int a, int b, double kind) {
    bodies_.sync();
    const auto [from, to] = line_between(a, b);
    return scenario_.ground.metres_across(from, to, kind);
}

Aspect OpenField::aspect(int a, int b) {
    bodies_.sync();
    const Rows units = scenario_.unit_rows();
    if (!units.holds(a)) {
        return Box{cells_.position(a), direction_of(cells_.facing(a), {0, 1})}.face_toward(
            bodies_.box_of(b).centre());
    }
    const int body = ground_of(a);
    if (units.holds(b) && ground_of(b) == body) {
        return cells_.box(a).face_toward(cells_.box(b).centre());
    }
    for (const Contact& contact : contacts_.of(body)) {
        if (units.holds(b) && contact.enemy == ground_of(b)) {
            return contact.face;
        }
    }
    const Box& own = bodies_[body].box;
    return own.face_toward(bodies_.box_of(b).nearest(own.centre()));
}

Box OpenField::face_of(int a, Aspect face) {
    bodies_.sync();
    return bodies_.box_of(a).turned_to(face);
}

int OpenField::nearest_body(int body, bool hidden_too) {
    Nearest& known = nearest_[body];
    const std::uint64_t version = bodies_.version() + sightings_ + bodies_[body].fingerprint;
    if (known.version == version && known.hidden_too == hidden_too) {
        return known.body;
    }
    const Body& own = bodies_[body];
    constexpr double endless = std::numeric_limits<double>::infinity();
    // A garrison comes before the crew of its structure, and one straight ahead before others.
    std::tuple least(endless, true, endless, endless, int{row::nobody});
    const auto consider = [&](int row) {
        const Body& other = bodies_[row];
        if (other.side == own.side || row == std::get<4>(least) ||
            (!hidden_too && cells_.is(row, slot::hidden)) ||
            !other.bounds.is_within(std::get<0>(least) + 2 * touching, own.bounds)) {
            return;
        }
        if (const double metres = gap(body, row); metres <= std::get<0>(least)) {
            const Point line = other.box.centre() - own.box.at;
            least = std::min(least, {metres, other.host == row, levelled(line.length()),
                                     cells_.get(row, slot::seniority), row});
        }
    };
    // The last answer is usually still right, and rules out most others unmeasured.
    if (bodies_[known.body].listed) {
        consider(known.body);
    }
    const double farthest = 4 * scenario_.ground.half().length();
    for (double reach = bodies_.listed().size() > 16 ? 16 : farthest;; reach *= 3) {
        bodies_.near(own.bounds.grown(reach), consider);
        if (std::get<0>(least) < reach || reach >= farthest) {
            break;
        }
    }
    known = {version, hidden_too, std::get<4>(least)};
    return known.body;
}

int OpenField::nearest_enemy(int a, bool hidden_too) {
    bodies_.sync();
    const int enemy = nearest_body(bodies_.body_of(a), hidden_too);
    if (enemy == row::nobody || gap(bodies_.body_of(a), enemy) > 0) {
        return enemy == row::nobody ? enemy : part_facing(a, enemy);
    }
    const int met = opponent(a, row::nobody);
    return met != row::nobody && (hidden_too || !cells_.is(met, slot::hidden))
               ? met
               : part_facing(a, enemy);
}

// The stretch of a contact that falls to one part of a body.
Span OpenField::share_of(int part, const Contact& contact, bool with_laps) const {
    const int unit = cells_.is(part, slot::with) ? cells_.whole(part, slot::with) : part;
    const int ensign = cells_.whole(unit, slot::ensign);
    const Body& body = bodies_[ensign];
    const Span whole = with_laps ? contact.lapped : contact.span;
    if (!body.is_ranked()) {
        return whole;
    }
    const Box edge = body.box.turned_to(contact.face);
    const int place = cells_.whole(unit, slot::place);
    if (body.host != ensign) {
        // A garrison spreads along whatever stretch is assailed.
        const double each = std::max(scenario_.footprint(ensign).part_front,
                                     whole.length() / static_cast<double>(body.places.size()));
        const auto before = std::count_if(body.places.begin(), body.places.begin() + place,
                                          [](int row) { return row != row::nobody; });
        const double start = cells_.hand_of(ensign) > 0
                                 ? whole.low + static_cast<double>(before) * each
                                 : whole.high - static_cast<double>(before + 1) * each;
        return whole.within({start, start + each});
    }
    const Box own = cells_.box(unit);
    const Point line = own.centre() - edge.at;
    const double aside = line.dot(edge.facing.right());
    const double half = own.reach(edge.facing.right());
    const bool is_last_of_its_file = place + body.columns >= std::ssize(body.places) ||
                                     body.places[place + body.columns] == row::nobody;
    const bool is_on_the_face = contact.face == Aspect::rear
                                    ? is_last_of_its_file
                                    : line.dot(edge.facing) + own.reach(edge.facing) > -touching;
    const Span share = whole.within({levelled(aside - half), levelled(aside + half)});
    // A part that has but a sliver of a longer contact leaves it to its neighbour.
    const double sliver = std::min(half, whole.length() / 2) - graze;
    if (!is_on_the_face || share.length() < sliver) {
        return {};
    }
    return {share.low - whole.low < sliver ? whole.low : share.low,
            whole.high - share.high < sliver ? whole.high : share.high};
}

int OpenField::met_along(int part, const Contact& contact, Span share) const {
    const Box edge = bodies_[ground_of(part)].box.turned_to(contact.face);
    const double aside = contact.span.nearest(share.middle());
    // Those who lap round are as far down the enemy's flank as they overhang it.
    return bodies_.part_at(contact.enemy,
                           edge.at + edge.facing.right() * aside +
                               edge.facing * (touching + std::abs(share.middle() - aside)));
}

// Flyers and fugitives hold no face, and are at blows with whoever touches them.
bool OpenField::meets_loosely(int body, int other) {
    return (!bodies_[body].solid || !bodies_[other].solid ||
            bodies_[body].side == bodies_[other].side) &&
           gap(body, other) == 0;
}

bool OpenField::may_meet_loosely(int body) const {
    const Body& own = bodies_[body];
    bool may = false;
    if (has_flyers_ || !own.solid || scenario_.has_structures) {
        bodies_.near(own.bounds.grown(2 * touching),
                     [&](int row) { may = may || bodies_[row].side != own.side; });
    }
    return may;
}

int OpenField::part_facing(int a, int b) {
    bodies_.sync();
    const int enemy = bodies_.body_of(b);
    if (!bodies_[enemy].is_ranked() || cells_.is(b, slot::with)) {
        return b;
    }
    for (const Contact& contact : contacts_.with_laps(ground_of(a))) {
        if (const Span share = contact.enemy == enemy ? share_of(a, contact, true) : Span();
            share.length() > 0) {
            return met_along(a, contact, share);
        }
    }
    return bodies_.part_at(enemy, cells_.box(a).centre());
}

int OpenField::opponent(int a, int b) {
    if (b != row::nobody && contact(a, b, true) > 0) {
        return part_facing(a, b);
    }
    bodies_.sync();
    const int body = ground_of(a);
    const bool is_ranked = bodies_[bodies_.body_of(a)].is_ranked();
    for (const Contact& contact : is_ranked ? contacts_.with_laps(body) : contacts_.of(body)) {
        const Span share = share_of(a, contact, true);
        if (share.length() <= 0) {
            continue;
        }
        if (scenario_.footprint(contact.enemy).is_structure) {
            const int defender = nearest_body(bodies_.body_of(a), true);
            if (bodies_[defender].host == contact.enemy) {
                return part_facing(a, defender);
            }
        }
        return bodies_[contact.enemy].is_ranked() ? met_along(a, contact, share) : contact.enemy;
    }
    if (!may_meet_loosely(body)) {
        return row::nobody;
    }
    const int nearest = nearest_body(bodies_.body_of(a), true);
    return nearest != row::nobody && contact(a, nearest, true) > 0 ? part_facing(a, nearest)
                                                                   : row::nobody;
}

int OpenField::next_opponent(int a, int after) {
    bodies_.sync();
    const Body& own = bodies_[bodies_.body_of(a)];
    const double passed = cells_.get(after, slot::seniority);
    int next = row::nobody;
    bodies_.near(own.bounds.grown(touching), [&](int row) {
        const double seniority = cells_.get(row, slot::seniority);
        if (bodies_[row].side != own.side && seniority > passed &&
            (next == row::nobody || seniority < cells_.get(next, slot::seniority)) &&
            contact(a, row, true) > 0) {
            next = row;
        }
    });
    return next;
}

double OpenField::contact(int a, int b, bool with_laps) {
    bodies_.sync();
    const int body = ground_of(a);
    const int other = ground_of(b);
    if (meets_loosely(body, other)) {
        return std::min(bodies_[bodies_.body_of(a)].box.front / bodies_[bodies_.body_of(a)].columns,
                        with_laps ? 2 * (bodies_[other].box.front + bodies_[other].box.depth) + 4
                                  : bodies_[other].box.front);
    }
    for (const Contact& contact : with_laps ? contacts_.with_laps(body) : contacts_.of(body)) {
        if (contact.enemy == other) {
            return std::max(0.0, levelled(share_of(a, contact, with_laps).length()));
        }
    }
    return 0;
}

bool OpenField::engaged(int a, std::optional<Aspect> face) {
    bodies_.sync();
    const int body = ground_of(a);
    if (std::ranges::any_of(contacts_.of(body), [&](const Contact& contact) {
            return !face || contact.face == *face;
        })) {
        return true;
    }
    if (!may_meet_loosely(body)) {
        return false;
    }
    const int nearest = nearest_body(bodies_.body_of(a), true);
    return nearest != row::nobody && meets_loosely(body, bodies_[nearest].host) &&
           (!face || aspect(a, nearest) == *face);
}

bool OpenField::exposed(int a, double gap) {
    bodies_.sync();
    const int ensign = ground_of(a);
    const Body& body = bodies_[ensign];
    const int unit = cells_.is(a, slot::with) ? cells_.whole(a, slot::with) : a;
    const int place = ensign == bodies_.body_of(a) ? cells_.whole(unit, slot::place) : 0;
    for (const int step : {-1, 1}) {
        const int column = place % body.columns + step;
        if (column >= 0 && column < body.columns) {
            if (!cells_.is(body.places[place + step], slot::fighting)) {
                return true;
            }
            continue;
        }
        const Box flank =
            body.box.turned_to(step * cells_.hand_of(ensign) > 0 ? Aspect::right : Aspect::left);
        const Box beside{flank.at + flank.facing * (gap + touching), flank.facing, flank.front,
                         gap + touching};
        bool is_covered =
            std::ranges::any_of(scenario_.ground.barriers(false),
                                [&](const Box& barrier) { return overlap(beside, barrier); });
        bodies_.near(beside.bounds(), [&](int row) {
            const Body& other = bodies_[row];
            is_covered = is_covered || (row != ensign && other.solid && other.side == body.side &&
                                        cells_.is(row, slot::troops) && overlap(beside, other.box));
        });
        if (!is_covered) {
            return true;
        }
    }
    return false;
}

bool OpenField::can_reach(int a, int b) {
    bodies_.sync();
    return planner_.can_reach(ground_of(a), ground_of(b));
}

}  // namespace muster
