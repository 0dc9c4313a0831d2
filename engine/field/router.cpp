// A* over a graph that grows as it is searched: whatever blocks a line offers its corners instead.
#include "field/router.hpp"

#include <tuple>

namespace muster {
namespace {

// A way keeps this far from what it passes, so that none leaks between two walls that abut.
constexpr double berth_of_a_line = 0.3;
constexpr double closest_corner = 0.375;
// Nobody threads a maze of troops, and searching one would cost more than the battle.
constexpr int most_corners_of_troops = 6;
constexpr std::size_t longest_chain_of_troops = 5;
// Troops who are farther off than this will have moved before anybody gets there.
constexpr double troops_in_view = 250;

}  // namespace

bool Router::is_troops(int body) const {
    return body != row::nobody && !cells_.scenario().footprint(body).is_fixed;
}

void Router::take_up(const Errand& errand) {
    errand_ = errand;
    horizon_ =
        Bounds{errand.from, errand.from}.grown(troops_in_view + 2 * bodies_[errand.body].box.front);
}

bool Router::is_in_the_way(int row) {
    const Body& other = bodies_[row];
    if (row == errand_.body || row == errand_.ignored || !other.solid) {
        return false;
    }
    const Footprint& footprint = cells_.scenario().footprint(row);
    const bool is_a_friend = other.side == bodies_[errand_.body].side;
    if (footprint.is_fixed) {
        return !(is_a_friend && footprint.opens);
    }
    if (!other.bounds.meets(horizon_)) {
        return false;
    }
    return errand_.avoid == Avoid::everybody || (errand_.avoid == Avoid::enemies_and_melees &&
                                                 (!is_a_friend || !contacts_.of(row).empty()));
}

template <class Visit>
void Router::each_crossed(Point from, Point to, const Visit& visit) {
    const Bounds passed = Bounds::between(from, to).grown(berth_of_a_line);
    const Point aside = (to - from).right();
    const double margin = 2 * berth_of_a_line * (std::abs(aside.x) + std::abs(aside.y));
    const auto test = [&](const Box& box, int body) {
        if (std::abs((box.centre() - from).dot(aside)) > box.reach(aside) + margin ||
            (body != row::nobody && !is_in_the_way(body))) {
            return;
        }
        // Whoever stands right beside something can still leave it, or come up to it.
        const bool is_beside = box.holds(from, berth_of_a_line) || box.holds(to, berth_of_a_line);
        if (const auto inside = crossing(box, from, to, is_beside ? -graze : berth_of_a_line);
            inside && !box.holds(from, -touching)) {
            visit(Obstacle{&box, body}, inside->low);
        }
    };
    bodies_.each_barrier(errand_.body, [&](const Box& barrier) { test(barrier, row::nobody); });
    const auto test_body = [&](int row) { test(bodies_[row].box, row); };
    if (bodies_.has_walls()) {
        bodies_.near(passed, test_body);
    } else if (errand_.avoid != Avoid::ground_and_walls) {
        bodies_.near({horizon_.nearest(passed.low), horizon_.nearest(passed.high)}, test_body);
    }
}

bool Router::is_open(Point from, Point to) {
    bool open = true;
    each_crossed(from, to, [&](const Obstacle&, double) { open = false; });
    return open;
}

std::pair<double, int> Router::first_obstacle(const Errand& errand) {
    take_up(errand);
    std::tuple first(1.0, 0.0, int{row::nobody});
    each_crossed(errand.from, errand.to, [&](const Obstacle& obstacle, double share) {
        first = std::min(first, {levelled(share * 4096) / 4096,
                                 cells_.get(obstacle.body, slot::seniority), obstacle.body});
    });
    return {std::get<0>(first), std::get<2>(first)};
}

// All but one of those that may be within so many metres of a point.
template <class Visit>
void Router::each_around(Point point, double metres, const Box* but, const Visit& visit) {
    const auto offer = [&](const Box& box, int body) {
        if (&box != but) {
            visit(Obstacle{&box, body}, levelled((box.nearest(point) - point).length()));
        }
    };
    bodies_.each_barrier(errand_.body, [&](const Box& barrier) { offer(barrier, row::nobody); });
    const std::vector<Box>& sloughs = ground_.sloughs();
    if (std::ranges::any_of(sloughs, [&](const Box& slough) { return &slough == but; })) {
        std::ranges::for_each(sloughs, [&](const Box& slough) { offer(slough, row::nobody); });
    }
    bodies_.near(Bounds{point, point}.grown(metres), [&](int row) {
        if (is_in_the_way(row)) {
            offer(bodies_[row].box, row);
        }
    });
}

// Each stands half the body's front out from the obstacle, or else in the middle of the gap there.
Router::Cornered Router::corners_of(const Obstacle& obstacle) {
    if (const auto known = std::ranges::find(cornered_, obstacle.box, &Cornered::box);
        known != cornered_.end()) {
        return *known;
    }
    const auto first = static_cast<int>(corners_.size());
    const auto first_burier = static_cast<int>(buriers_.size());
    const double widest = bodies_[errand_.body].box.front + 2;
    const std::array sharp = obstacle.box->corners();
    const std::array wide = obstacle.box->corners(widest / 2);
    const std::array close = obstacle.box->corners(closest_corner);
    for (std::size_t index = 0; index < sharp.size(); ++index) {
        const double detour =
            (close[index] - errand_.from).length() + (errand_.to - close[index]).length();
        if (!ground_.holds(close[index]) || levelled(detour) > errand_.longest) {
            continue;
        }
        const std::size_t buried = buriers_.size();
        double room = widest;
        each_around(sharp[index], widest, obstacle.box, [&](const Obstacle& other, double metres) {
            // A body narrows to pass ground and walls, but not to slip between troops.
            const bool are_troops = is_troops(obstacle.body) && is_troops(other.body);
            room = are_troops ? room : std::min(room, metres);
            if (other.box->holds(close[index], berth_of_a_line) ||
                (are_troops && other.box->holds(wide[index], berth_of_a_line))) {
                buriers_.push_back(other);
            }
        });
        if (buriers_.size() == buried) {
            const Point at = obstacle.box->corners(std::max(closest_corner, room / 2))[index];
            corners_.push_back({ground_.onto(on_the_grain(at)), -1, obstacle.body});
        }
    }
    return cornered_.emplace_back(Cornered{obstacle.box,
                                           {first, static_cast<int>(corners_.size())},
                                           {first_burier, static_cast<int>(buriers_.size())}});
}

void Router::meet(const Obstacle& obstacle) {
    if (std::ranges::count(met_, obstacle.box, &Obstacle::box) == 0) {
        met_.push_back(obstacle);
    }
}

// If the line is not open, what it first runs into is met.
void Router::try_line(int from, int next) {
    const Point here = corners_[from].at;
    const Point there = corners_[next].at;
    const double at_least = corners_[from].effort + (there - here).length();
    if (corners_[next].is_done ||
        levelled(at_least + (errand_.to - there).length()) > errand_.longest) {
        return;
    }
    double nearest = no_way;
    blockers_.clear();
    each_crossed(here, there, [&](const Obstacle& obstacle, double share) {
        const double metres = levelled(share * (there - here).length());
        if (metres < nearest) {
            nearest = metres;
            blockers_.clear();
        }
        if (metres == nearest) {
            blockers_.push_back(obstacle);
        }
    });
    for (const Obstacle& blocker : blockers_) {
        meet(blocker);
    }
    for (const Box& slough : ground_.sloughs()) {
        if (crossing(slough, here, there)) {
            meet({&slough});
        }
    }
    if (blockers_.empty()) {
        const double effort = levelled(corners_[from].effort + ground_.effort(here, there));
        if (effort < corners_[next].effort) {
            corners_[next].effort = effort;
            corners_[next].before = from;
        }
    }
}

void Router::look_from(int from) {
    met_.clear();
    try_line(from, 1);
    // The list grows meanwhile.
    std::size_t end_of_wave = 0;
    for (std::size_t opened = 0, waves = 0; opened < met_.size(); ++opened) {
        if (opened == end_of_wave) {
            end_of_wave = met_.size();
            ++waves;
        }
        const Obstacle obstacle = met_[opened];
        if (waves > longest_chain_of_troops && is_troops(obstacle.body)) {
            continue;
        }
        const Cornered cornered = corners_of(obstacle);
        for (int corner = cornered.corners.first; corner < cornered.corners.end; ++corner) {
            try_line(from, corner);
        }
        for (int burier = cornered.buriers.first; burier < cornered.buriers.end; ++burier) {
            meet(buriers_[burier]);
        }
    }
}

int Router::most_promising() const {
    const Point line = errand_.to - errand_.from;
    const Point aside = line.right() * cells_.hand_of(errand_.body);
    int best = -1;
    std::tuple<double, double, double> least;
    for (int index = 0; index < std::ssize(corners_); ++index) {
        const Corner& corner = corners_[index];
        if (corner.is_done || corner.effort >= no_way) {
            continue;
        }
        const Point off = corner.at - errand_.from;
        const std::tuple rating(levelled(corner.effort + (errand_.to - corner.at).length()),
                                -off.dot(aside), -off.dot(line));
        if (best < 0 || rating < least) {
            best = index;
            least = rating;
        }
    }
    return best;
}

bool Router::find(const Errand& errand, Route& route) {
    take_up(errand);
    route.points.clear();
    route.skirted.clear();
    const double straight = ground_.effort(errand.from, errand.to);
    if (straight <= (errand.to - errand.from).length() + touching &&
        is_open(errand.from, errand.to)) {
        route.points.push_back(errand.to);
        route.effort = straight;
        return true;
    }
    corners_ = {{errand.from, -1, row::nobody, 0}, {errand.to}};
    cornered_.clear();
    buriers_.clear();
    int next = 0;
    for (int troops_passed = 0; next >= 0 && next != 1; next = most_promising()) {
        corners_[next].is_done = true;
        if (!is_troops(corners_[next].body) || ++troops_passed <= most_corners_of_troops) {
            look_from(next);
        }
    }
    if (next < 0) {
        return false;
    }
    route.effort = corners_[1].effort;
    for (; next > 0; next = corners_[next].before) {
        route.points.insert(route.points.begin(), corners_[next].at);
        route.skirted.push_back(corners_[next].body);
    }
    return true;
}

}  // namespace muster
