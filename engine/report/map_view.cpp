#include "report/map_view.hpp"

namespace muster {
namespace {

// The least box that holds both, facing as the first does.
Box enclosing(const Box& box, const Box& other) {
    const Point right = box.facing.right();
    Span across{-box.front / 2, box.front / 2};
    Span ahead{-box.depth, 0};
    for (const Point corner : other.corners()) {
        const Point offset = corner - box.at;
        across = {std::min(across.low, offset.dot(right)),
                  std::max(across.high, offset.dot(right))};
        ahead = {std::min(ahead.low, offset.dot(box.facing)),
                 std::max(ahead.high, offset.dot(box.facing))};
    }
    return {box.at + right * across.middle() + box.facing * ahead.high, box.facing, across.length(),
            ahead.length()};
}

void measure_to_enemy(std::vector<Formation>& formations) {
    std::array<std::vector<std::pair<Formation*, Bounds>>, 2> sides;
    // A side that is beaten is wherever it broke.
    std::array<bool, 2> stands{};
    for (const Formation& formation : formations) {
        stands[formation.side] = stands[formation.side] || formation.is_fighting();
    }
    for (Formation& formation : formations) {
        formation.to_enemy = std::numeric_limits<double>::infinity();
        if (formation.is_fighting() || !stands[formation.side]) {
            sides[formation.side].emplace_back(&formation, formation.box.bounds());
        }
    }
    for (const auto& [one, a] : sides[0]) {
        for (const auto& [other, b] : sides[1]) {
            const double gap = std::max({0.0, a.low.x - b.high.x, b.low.x - a.high.x,
                                         a.low.y - b.high.y, b.low.y - a.high.y});
            one->to_enemy = std::min(one->to_enemy, gap);
            other->to_enemy = std::min(other->to_enemy, gap);
        }
    }
}

Bounds both_of(const Bounds& a, const Bounds& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

Bounds near_the_enemy(const std::vector<Formation>& formations, double metres) {
    Bounds bounds = formations.front().box.bounds();
    for (const Formation& formation : formations) {
        if (formation.to_enemy <= metres) {
            bounds = both_of(bounds, formation.box.bounds());
        }
    }
    return bounds;
}

}  // namespace

std::vector<Formation> formations_of(const Scenario& scenario, const Frame& frame) {
    std::vector<Formation> formations;
    std::map<std::pair<int, int>, std::size_t> by_ensign;
    for (const Counter& counter : frame.counters) {
        const int troop = scenario.rows[counter.row].troop;
        const bool is_ruin =
            counter.status == Status::destroyed && scenario.footprint(counter.row).is_structure;
        if (counter.status != Status::fighting && counter.status != Status::routed && !is_ruin) {
            continue;
        }
        const Box box{counter.at, counter.facing, counter.front, counter.depth};
        const int ensign = counter.status == Status::fighting ? counter.ensign : -counter.row;
        const auto [found, is_new] = by_ensign.try_emplace({troop, ensign}, formations.size());
        if (is_new) {
            formations.push_back({counter, troop, scenario.battle.troops[troop].side, box});
        } else {
            formations[found->second].box = enclosing(formations[found->second].box, box);
        }
    }
    measure_to_enemy(formations);
    std::ranges::stable_sort(formations, {}, [](const Formation& formation) {
        return std::tuple(!formation.is_fighting(), formation.to_enemy, -formation.box.front);
    });
    return formations;
}

Bounds ground_in_view(const Scenario& scenario, const Frame& frame,
                      const std::vector<Formation>& formations) {
    constexpr double front_line = 50;
    constexpr double support = 80;
    if (formations.empty()) {
        return {{}, scenario.field};
    }
    if (frame.round == 0) {
        Bounds bounds = near_the_enemy(formations, std::numeric_limits<double>::infinity());
        for (const Place& place : scenario.battle.places) {
            if (place.kind == Place::Kind::objective) {
                bounds = both_of(bounds, {place.centre, place.centre});
            }
        }
        return bounds;
    }
    // The larger the fight, the farther off are the reserves that matter to it.
    const double nearest = formations.front().to_enemy;
    const Bounds line = near_the_enemy(formations, nearest + front_line);
    return near_the_enemy(formations,
                          nearest + std::max(support, (line.high - line.low).length() / 2));
}

}  // namespace muster
