#include "field/room.hpp"

#include <limits>
#include <tuple>

namespace muster {
namespace {

constexpr double narrowest = 0.75;
// A body that squares up between friends keeps at least this share of its front.
constexpr double least_share = 1.0 / 3;

// A box that lies askew is kept this far off, since putting it on the grain may shift it.
double play_for(Point facing) {
    return facing.x == 0 || facing.y == 0 ? 0 : 2 * graze;
}

double grain_below(double metres) {
    return std::floor(levelled(metres) * 16) / 16;
}

}  // namespace

void Room::overlook(int body, bool overlooked) {
    overlooked_.resize(scenario_.unit_rows().end);
    overlooked_[body] = static_cast<char>(overlooked);
}

template <class Visit>
void Room::each_obstacle(int body, Against against, const Bounds& bounds,
                         const Visit& visit) const {
    bodies_.each_barrier(body, [&](const Box& barrier) {
        if (barrier.bounds().meets(bounds)) {
            visit(barrier);
        }
    });
    if (against == Against::ground && !bodies_.has_walls()) {
        return;
    }
    // Fugitives are kept out by ground and walls alone.
    const bool minds_troops = against == Against::everything && bodies_[body].solid;
    bodies_.near(bounds, [&](int row) {
        if (row != body && bodies_[row].solid && (overlooked_.empty() || overlooked_[row] == 0) &&
            (minds_troops || scenario_.footprint(row).is_fixed)) {
            visit(bodies_[row].box);
        }
    });
}

Extent Room::extent_of(int body) const {
    const Footprint& footprint = scenario_.footprint(body);
    if (footprint.is_structure) {
        return {bodies_[body].box.front, bodies_[body].box.depth};
    }
    double men = 0;
    int parts = 0;
    bodies_.each_part(body, [&](int part) {
        men += cells_.get(part, slot::standing);
        ++parts;
    });
    return footprint.extent(men, parts);
}

bool Room::is_clear(int body, const Box& box) const {
    bool clear = true;
    each_obstacle(body, Against::everything, box.bounds(),
                  [&](const Box& other) { clear = clear && !overlap(box, other); });
    return clear;
}

double Room::free_ahead(int body, const Box& front, double most) const {
    const Box lane{front.at + front.facing * most, front.facing, front.front, most};
    const Span width{graze - front.front / 2, front.front / 2 - graze};
    each_obstacle(body, Against::everything, lane.bounds(), [&](const Box& other) {
        // Looking to the left, what lies to the right is ahead.
        const auto taken = span_in_strip(other, front.at, Point() - front.facing.right(), width);
        if (taken && taken->high > touching) {
            most = std::min(most, std::max(0.0, taken->low));
        }
    });
    return most;
}

const std::vector<Span>& Room::lanes(int body, Against against, const Box& box, Span aside) const {
    const double play = play_for(box.facing);
    const Box strip{box.at + box.facing.right() * aside.middle(), box.facing, aside.length(),
                    box.depth};
    taken_.clear();
    each_obstacle(body, against, strip.bounds(), [&](const Box& other) {
        if (const auto span =
                span_in_strip(other, box.at, box.facing, {graze - box.depth, -graze})) {
            taken_.push_back({span->low - play, span->high + play});
        }
    });
    std::ranges::sort(taken_, {}, &Span::low);
    taken_.push_back({aside.high, aside.high});
    lanes_.clear();
    for (double from = aside.low; const Span& span : taken_) {
        if (const Span lane = Span{from, span.low}.within(aside); lane.length() >= narrowest) {
            lanes_.push_back(lane);
        }
        from = std::max(from, span.high);
    }
    return lanes_;
}

// Within a lane, as near to `aside` as it can be, and as deep as the ground behind allows.
std::optional<Box> Room::squeezed(int body, Box box, Span lane, double aside) const {
    const Extent wanted{box.front, box.depth};
    box.front = lane.length() < wanted.front ? grain_below(lane.length()) : wanted.front;
    const Span middles{lane.low + box.front / 2, lane.high - box.front / 2};
    box.at = on_the_grain(box.at + box.facing.right() * middles.nearest(aside));
    if (box.front < wanted.front) {
        if (scenario_.footprint(body).is_structure) {
            return std::nullopt;
        }
        const Point edge = scenario_.ground.edge_along(box.at, Point() - box.facing);
        const double deepest =
            std::min(wanted.front * wanted.depth / box.front, (edge - box.at).length());
        const double free = free_ahead(body, {box.at, Point() - box.facing, box.front}, deepest);
        box.depth = std::max(wanted.depth, grain_below(free - play_for(box.facing)));
    }
    return scenario_.ground.holds(box.at) && is_clear(body, box) ? std::optional(box)
                                                                 : std::nullopt;
}

std::optional<Box> Room::fit(int body, const Box& box) const {
    if (is_clear(body, box)) {
        return box;
    }
    for (const Span lane : lanes(body, Against::ground, box, {-box.front, box.front})) {
        if (lane.low <= 0 && lane.high >= 0) {
            const bool is_hemmed_in = lane.low > -box.front / 2 || lane.high < box.front / 2;
            return is_hemmed_in ? squeezed(body, box, lane, 0) : std::nullopt;
        }
    }
    return std::nullopt;
}

void Room::add_berths(int body, const Box& target, Aspect face, std::vector<Box>& berths) const {
    const Box edge = target.turned_to(face);
    const Extent size = extent_of(body);
    const Box square{edge.at + edge.facing * play_for(edge.facing), Point() - edge.facing,
                     size.front, size.depth};
    const Span along{-edge.front / 2, edge.front / 2};
    const double own_lane = levelled((bodies_[body].box.at - square.at).dot(square.facing.right()));
    const double full = std::min(size.front, edge.front);
    // A body keeps to its own lane if that brings most of it to blows, which keeps a line a line.
    const double slack = std::abs(size.front - edge.front) / 2;
    const double aside =
        std::abs(own_lane) <= slack + full / 2 ? own_lane : std::copysign(slack, own_lane);
    const Span reach{along.low - size.front, along.high + size.front};
    if (!bodies_[body].solid) {
        berths.emplace_back(square).at = on_the_grain(square.at + square.facing.right() * aside);
        return;
    }
    ground_lanes_ = lanes(body, Against::ground, square, reach);
    // Squeezing asks for no lanes, so these stay as they are.
    for (const Span lane : lanes(body, Against::everything, square, reach)) {
        const auto ground = std::ranges::find_if(
            ground_lanes_, [&](Span wide) { return wide.high > lane.middle(); });
        const double possible =
            ground != ground_lanes_.end() ? std::min(size.front, ground->length()) : size.front;
        if (lane.within(along).length() < std::min(narrowest, full) ||
            lane.length() < least_share * possible) {
            continue;
        }
        if (const auto berth = squeezed(body, square, lane, aside)) {
            berths.push_back(*berth);
        }
    }
}

// A wall that runs into another, or into a cliff, ends there.
std::optional<Box> Room::trimmed(int body, const Box& wall) const {
    for (const Span lane : lanes(body, Against::ground, wall, {-wall.front / 2, wall.front / 2})) {
        if (lane.length() > wall.front / 2) {
            return Box{on_the_grain(wall.at + wall.facing.right() * lane.middle()), wall.facing,
                       lane.length(), wall.depth};
        }
    }
    return std::nullopt;
}

bool Room::is_walled_off(int body, Point from, Point to) const {
    bool walled_off = false;
    each_obstacle(body, Against::ground, Bounds::between(from, to), [&](const Box& other) {
        walled_off =
            walled_off || (!other.holds(from, touching) && crossing(other, from, to, -graze));
    });
    return walled_off;
}

Box Room::seat(int body, const Box& wanted) const {
    const Footprint& footprint = scenario_.footprint(body);
    if (const auto there = footprint.is_fixed ? trimmed(body, wanted) : fit(body, wanted);
        there && is_clear(body, *there)) {
        return *there;
    }
    const Ground& ground = scenario_.ground;
    const double hand = cells_.hand_of(body);
    const double farthest = 2 * ground.half().length();
    // Metres to one side that are as good as one behind, and one ahead is worse again.
    constexpr double behind = 8;
    constexpr double ahead = 24;
    Box best = wanted;
    std::tuple least(std::numeric_limits<double>::infinity(), 0.0);
    const auto try_line = [&](double forward, double cost) {
        Box line = wanted;
        line.at = on_the_grain(wanted.at + wanted.facing * forward);
        const double width =
            wanted.front + std::min(std::get<0>(least) - cost,
                                    2 * behind * (wanted.depth + std::abs(forward)) + wanted.front);
        for (const Span lane : lanes(body, Against::everything, line, {-width, width})) {
            const auto box = lane.length() >= std::min(wanted.front / 2, 10.0)
                                 ? squeezed(body, line, lane, 0)
                                 : std::nullopt;
            if (!box) {
                continue;
            }
            const double aside = levelled((box->at - line.at).dot(line.facing.right()));
            const std::tuple rating(
                cost + std::abs(aside) + behind * (wanted.front - box->front) +
                    (is_walled_off(body, wanted.centre(), box->centre()) ? farthest : 0),
                -hand * aside);
            if (rating < least) {
                least = rating;
                best = *box;
            }
        }
    };
    try_line(0, 0);
    for (double off = 1; off < farthest && behind * off < std::get<0>(least);
         off = std::ceil(off * 1.1)) {
        try_line(-off, behind * off);
        if (ahead * off < std::get<0>(least)) {
            try_line(off, ahead * off);
        }
    }
    return best;
}

}  // namespace muster
