#include "check/geometry.hpp"

#include "analysis/account.hpp"

#include <limits>
#include <map>

namespace muster {
namespace {

// Metres that rounding may account for, and within which edges count as touching.
constexpr double leeway = 0.15;
constexpr double arms_length = 0.3;

struct Shadow {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
};

// A rectangle, as its corners in turn.
struct Outline {
    Point ahead;
    std::array<Point, 4> corners;

    static Outline spanning(Point ahead, Shadow along, Shadow across) {
        const auto corner = [&](double forward, double aside) {
            return ahead * forward + ahead.right() * aside;
        };
        return {ahead,
                {corner(along.high, across.low), corner(along.high, across.high),
                 corner(along.low, across.high), corner(along.low, across.low)}};
    }

    static Outline of(const Counter& part) {
        const Point ahead = part.facing * (1 / part.facing.length());
        const double forward = part.at.dot(ahead);
        const double aside = part.at.dot(ahead.right());
        return spanning(ahead, {forward - part.depth, forward},
                        {aside - part.front / 2, aside + part.front / 2});
    }

    Shadow shadow(Point axis, Shadow cast = {}) const {
        for (const Point corner : corners) {
            cast = {std::min(cast.low, corner.dot(axis)), std::max(cast.high, corner.dot(axis))};
        }
        return cast;
    }

    Outline joined_to(const Outline& other) const {
        return spanning(ahead, other.shadow(ahead, shadow(ahead)),
                        other.shadow(ahead.right(), shadow(ahead.right())));
    }

    double perimeter() const {
        return 2 * ((corners[1] - corners[0]).length() + (corners[2] - corners[1]).length());
    }

    // How far they would have to be drawn apart; negative if they are apart.
    double cut_into(const Outline& other) const {
        double least = std::numeric_limits<double>::infinity();
        for (const Point axis : {ahead, ahead.right(), other.ahead, other.ahead.right()}) {
            const Shadow own = shadow(axis);
            const Shadow theirs = other.shadow(axis);
            least = std::min({least, own.high - theirs.low, theirs.high - own.low});
        }
        return least;
    }

    // The metres of a line that are within arm's length of it.
    double beside(Point from, Point to) const {
        Shadow share{0, 1};
        for (const Point axis : {ahead, ahead.right()}) {
            const Shadow own = shadow(axis);
            const double run = (to - from).dot(axis);
            const double slope = std::abs(run) > 1e-9 ? run : 1e-9;
            const double enters = (own.low - arms_length - from.dot(axis)) / slope;
            const double leaves = (own.high + arms_length - from.dot(axis)) / slope;
            share = {std::max(share.low, std::min(enters, leaves)),
                     std::min(share.high, std::max(enters, leaves))};
        }
        return std::max(0.0, share.high - share.low) * (to - from).length();
    }

    // The longest stretch of one of its faces that touches the other.
    double against(const Outline& other) const {
        double longest = 0;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            longest = std::max(longest, other.beside(corners[index], corners[(index + 1) % 4]));
        }
        return longest;
    }
};

// Fighting or fleeing on their own feet: not flyers, garrisons or heroes with a unit.
std::vector<Counter> on_the_ground(const Scenario& scenario, const State& state) {
    std::vector<Counter> parts = frame_of(scenario, state).counters;
    std::erase_if(parts, [&](const Counter& part) {
        return (part.status != Status::fighting && part.status != Status::routed) || part.joined ||
               part.inside != row::nobody || scenario.at(state, part.row, slot::aloft) != 0;
    });
    return parts;
}

std::vector<Counter> holding_ground(const Scenario& scenario, const State& state) {
    std::vector<Counter> parts = on_the_ground(scenario, state);
    std::erase_if(parts, [](const Counter& part) { return part.status == Status::routed; });
    return parts;
}

// On a grid, a square is impassable for certain only if one piece of ground covers all of it.
bool is_mired(const Counter& part, Point low, Point high, double square) {
    if (square <= 0) {
        return Outline::of(part).cut_into(
                   Outline::spanning({0, 1}, {low.y, high.y}, {low.x, high.x})) > leeway;
    }
    const auto covers = [&](double from, double to, double at) {
        return at > std::ceil(from / square) * square && at < std::floor(to / square) * square;
    };
    return covers(low.x, high.x, part.at.x) && covers(low.y, high.y, part.at.y);
}

void check_footing(const Scenario& scenario, const Counter& part) {
    const Point middle = scenario.field * 0.5;
    for (const Patch& patch : scenario.ground.patches()) {
        if (patch.blocks(scenario.footprint(part.row).floats) &&
            is_mired(part, patch.area.low + middle, patch.area.high + middle,
                     scenario.rules.square)) {
            throw Fault("{} is in {}, which is impassable", scenario.rows[part.row].name,
                        scenario.rows[patch.row].name);
        }
    }
}

bool share_ground(const Scenario& scenario, const Counter& one, const Counter& other) {
    if (scenario.rules.square <= 0) {
        return Outline::of(one).cut_into(Outline::of(other)) > leeway;
    }
    // The structures of one stronghold share a square.
    const bool are_structures =
        scenario.footprint(one.row).is_structure && scenario.footprint(other.row).is_structure;
    return !are_structures && (one.at - other.at).length() < leeway;
}

}  // namespace

std::vector<Claim> claims_on(Board& board) {
    std::vector<Claim> claims;
    const std::vector<Counter> parts = holding_ground(board.scenario(), board.state());
    for (const Counter& enemy : parts) {
        for (const Counter& part : parts) {
            if (enemy.row != enemy.ensign || board.side_of(part.row) == board.side_of(enemy.row)) {
                continue;
            }
            if (const double all = board.field().contact(part.row, enemy.row, true); all > 0) {
                claims.push_back(
                    {part.row, enemy.row, board.field().contact(part.row, enemy.row, false), all});
            }
        }
    }
    return claims;
}

void check_room(const Scenario& scenario, const State& state) {
    for (const Counter& part : on_the_ground(scenario, state)) {
        check_footing(scenario, part);
    }
    const std::vector<Counter> parts = holding_ground(scenario, state);
    for (const Counter& one : parts) {
        for (const Counter& other : parts) {
            if (one.row < other.row && share_ground(scenario, one, other)) {
                throw Fault("{} and {} overlap", scenario.rows[one.row].name,
                            scenario.rows[other.row].name);
            }
        }
    }
}

// Bodies do not overlap, so no metre is fought over twice if each fights only where it touches.
// Those who lap round touch nothing, and so must only find room in a ring about the enemy.
void check_faces(const Scenario& scenario, const State& state, std::span<const Claim> claims) {
    if (scenario.rules.square > 0) {
        return;
    }
    std::map<int, Outline> bodies;
    for (const Counter& part : holding_ground(scenario, state)) {
        Outline& body = bodies.try_emplace(part.ensign, Outline::of(part)).first->second;
        body = body.joined_to(Outline::of(part));
    }
    std::map<std::pair<int, int>, double> fronts;
    std::map<int, double> rings;
    std::map<int, double> widest_files;
    for (const Claim& claim : claims) {
        const auto body = static_cast<int>(scenario.at(state, claim.part, slot::ensign));
        const Outline& enemy = bodies.at(claim.enemy);
        const double touched = bodies.at(body).against(enemy);
        fronts[{body, claim.enemy}] += claim.metres;
        if (fronts[{body, claim.enemy}] > touched + leeway) {
            throw Fault("{} fights {} along {:.1f} m, and touches only {:.1f} m of it",
                        scenario.rows[body].name, scenario.rows[claim.enemy].name,
                        fronts[{body, claim.enemy}], touched);
        }
        double& file = widest_files[claim.enemy];
        file = std::max(file, scenario.footprint(body).man.front);
        // A ring is longer than what it surrounds by a file on each side of each corner.
        const double room = enemy.perimeter() + 8 * file;
        rings[claim.enemy] += claim.with_laps;
        if (rings[claim.enemy] > room + leeway) {
            throw Fault("{} is fought along {:.1f} m, and has room round it for {:.1f} m",
                        scenario.rows[claim.enemy].name, rings[claim.enemy], room);
        }
    }
}

}  // namespace muster
