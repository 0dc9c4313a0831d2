// Rectangles on the field. Every answer is the same, to the last bit, for a map that is mirrored
// or given a quarter turn about its middle, which is where these coordinates start.
#pragma once

#include "battle/battle.hpp"
#include "world/state.hpp"

#include <algorithm>

namespace muster {

// Bodies this near are touching, and bodies that cut in by less than `graze` do not overlap.
constexpr double touching = 0.1;
constexpr double graze = 0.02;

// To 1/64 m, which is how positions are kept.
inline double on_the_grain(double metres) {
    constexpr double shift = 0x1.8p46;
    return (metres + shift) - shift;
}
inline Point on_the_grain(Point point) {
    return {on_the_grain(point.x), on_the_grain(point.y)};
}
// Without the binary error that would otherwise settle a tie.
inline double levelled(double metres) {
    constexpr double shift = 0x1.8p40;
    return (metres + shift) - shift;
}

inline Point direction_of(Point line, Point otherwise) {
    const double length = line.length();
    return length > 1e-9 ? Point{line.x / length + 0.0, line.y / length + 0.0} : otherwise;
}

struct Span {
    double low = 0;
    double high = 0;

    double length() const { return high - low; }
    double middle() const { return (low + high) / 2; }
    double nearest(double to) const { return std::max(low, std::min(high, to)); }
    // Of negative length if they have nothing in common.
    Span within(Span other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
};

struct Bounds {
    Point low;
    Point high;

    static Bounds between(Point a, Point b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    Bounds grown(double by) const { return {low - Point{by, by}, high + Point{by, by}}; }
    Point nearest(Point to) const {
        return {Span{low.x, high.x}.nearest(to.x), Span{low.y, high.y}.nearest(to.y)};
    }
    bool meets(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
    bool is_within(double metres, const Bounds& other) const {
        const Point apart{std::max({0.0, low.x - other.high.x, other.low.x - high.x}),
                          std::max({0.0, low.y - other.high.y, other.low.y - high.y})};
        return apart.dot(apart) <= metres * metres;
    }
};

// It lies behind `at`, which is the middle of its front.
struct Box {
    Point at;
    Point facing{0, 1};
    double front = 0;
    double depth = 0;

    static Box covering(const Bounds& bounds);

    bool operator==(const Box&) const = default;
    Point centre() const { return at - facing * (depth / 2); }
    // Half its extent along a direction.
    double reach(Point along) const {
        return (std::abs(facing.dot(along)) * depth + std::abs(facing.right().dot(along)) * front) /
               2;
    }
    std::array<Point, 4> corners(double margin = 0) const {
        const Point aside = facing.right() * (front / 2 + margin);
        const Point head = at + facing * margin;
        const Point tail = at - facing * (depth + margin);
        return {head - aside, head + aside, tail + aside, tail - aside};
    }
    Bounds bounds() const {
        const Point half{reach({1, 0}), reach({0, 1})};
        return {centre() - half, centre() + half};
    }
    Point nearest(Point to) const {
        const Point line = to - at;
        return at + facing * Span{-depth, 0}.nearest(line.dot(facing)) +
               facing.right() * Span{-front / 2, front / 2}.nearest(line.dot(facing.right()));
    }
    bool holds(Point point, double margin = 0) const {
        const Point line = point - centre();
        return std::abs(line.dot(facing)) < depth / 2 + margin &&
               std::abs(line.dot(facing.right())) < front / 2 + margin;
    }
    // The same ground, with one of its faces as the front.
    Box turned_to(Aspect face) const;
    // The face that a point lies beyond. The borders run out from the corners at 45 degrees.
    Aspect face_toward(Point point) const;
};

// The widest gap between them along a side of either. It is negative if they cut into each other.
double clearance(const Box& a, const Box& b);
inline bool overlap(const Box& a, const Box& b) {
    return clearance(a, b) < -graze;
}
// Between the nearest edges, and 0 if they touch.
double gap_between(const Box& a, const Box& b);
// What a box takes up of the strip that lies `ahead` of an origin, measured to the right.
std::optional<Span> span_in_strip(const Box& box, Point origin, Point facing, Span ahead);
// The shares of the way from one point to another at which the line is inside a box.
std::optional<Span> crossing(const Box& box, Point from, Point to, double margin = 0);
// The share of `step` after which a moving box runs into another.
std::optional<double> impact(const Box& moving, Point step, const Box& other);

}  // namespace muster
