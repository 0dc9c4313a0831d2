#include "world/box.hpp"

#include <limits>

namespace muster {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

// Narrows `shares` to those at which start + share * run is between the bounds.
bool clip(Span& shares, double start, double run, Span bounds) {
    if (std::abs(run) < 1e-12) {
        return start > bounds.low && start < bounds.high;
    }
    const double one = (bounds.low - start) / run;
    const double other = (bounds.high - start) / run;
    shares = shares.within({std::min(one, other), std::max(one, other)});
    return shares.length() > 0;
}

std::array<Point, 4> axes_of(const Box& a, const Box& b) {
    return {a.facing, a.facing.right(), b.facing, b.facing.right()};
}

}  // namespace

Box Box::covering(const Bounds& bounds) {
    const Point size = bounds.high - bounds.low;
    return {{(bounds.low.x + bounds.high.x) / 2, bounds.high.y}, {0, 1}, size.x, size.y};
}

Box Box::turned_to(Aspect face) const {
    if (face == Aspect::front) {
        return *this;
    }
    if (face == Aspect::rear) {
        return {at - facing * depth, Point() - facing, front, depth};
    }
    const Point outward = face == Aspect::right ? facing.right() : Point() - facing.right();
    return {centre() + outward * (front / 2), outward, depth, front};
}

Aspect Box::face_toward(Point point) const {
    const Point line = point - centre();
    const double ahead = levelled(line.dot(facing));
    const double aside = levelled(line.dot(facing.right()));
    const double beyond = levelled(std::abs(ahead) - depth / 2 - (std::abs(aside) - front / 2));
    if (holds(point, -touching) || (beyond >= 0 && ahead >= 0)) {
        return Aspect::front;
    }
    return beyond > 0 ? Aspect::rear : aside > 0 ? Aspect::right : Aspect::left;
}

double clearance(const Box& a, const Box& b) {
    const Point line = b.centre() - a.centre();
    const double alike = std::abs(a.facing.dot(b.facing));
    const double across = std::abs(a.facing.dot(b.facing.right()));
    const auto along = [&](const Box& own, const Box& other) {
        return std::max(std::abs(line.dot(own.facing)) -
                            (own.depth + (alike * other.depth + across * other.front)) / 2,
                        std::abs(line.dot(own.facing.right())) -
                            (own.front + (across * other.depth + alike * other.front)) / 2);
    };
    return levelled(std::max(along(a, b), along(b, a)));
}

double gap_between(const Box& a, const Box& b) {
    if (clearance(a, b) <= 0) {
        return 0;
    }
    double least = endless;
    const auto measure = [&](const Box& from, const Box& to) {
        const Point centre = to.centre();
        for (const Point corner : from.corners()) {
            const Point line = corner - centre;
            const Point beyond{std::max(0.0, std::abs(line.dot(to.facing)) - to.depth / 2),
                               std::max(0.0, std::abs(line.dot(to.facing.right())) - to.front / 2)};
            least = std::min(least, beyond.dot(beyond));
        }
    };
    measure(a, b);
    measure(b, a);
    const double gap = levelled(std::sqrt(least));
    return gap <= touching ? 0 : gap;
}

std::optional<Span> span_in_strip(const Box& box, Point origin, Point facing, Span ahead) {
    const double middle = (box.centre() - origin).dot(facing);
    const double half = box.reach(facing);
    if (middle + half <= ahead.low || middle - half >= ahead.high) {
        return std::nullopt;
    }
    std::array<Point, 4> corners = box.corners();
    for (Point& corner : corners) {
        corner = {(corner - origin).dot(facing.right()), (corner - origin).dot(facing)};
    }
    Span taken{endless, -endless};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point start = corners[index];
        const Point run = corners[(index + 1) % corners.size()] - start;
        if (Span shares{0, 1}; clip(shares, start.y, run.y, ahead)) {
            for (const double share : {shares.low, shares.high}) {
                const double aside = levelled(start.x + run.x * share);
                taken = {std::min(taken.low, aside), std::max(taken.high, aside)};
            }
        }
    }
    return taken.length() >= 0 ? std::optional(taken) : std::nullopt;
}

std::optional<Span> crossing(const Box& box, Point from, Point to, double margin) {
    const Point start = from - box.centre();
    const Point run = to - from;
    const auto inside = [&](Span& shares, Point axis, double size) {
        return clip(shares, start.dot(axis), run.dot(axis),
                    {-size / 2 - margin, size / 2 + margin});
    };
    Span shares{0, 1};
    return inside(shares, box.facing, box.depth) && inside(shares, box.facing.right(), box.front)
               ? std::optional(shares)
               : std::nullopt;
}

std::optional<double> impact(const Box& moving, Point step, const Box& other) {
    const Point start = moving.centre() - other.centre();
    Span cutting{0, 1};
    Span meeting{0, 1};
    for (const Point axis : axes_of(moving, other)) {
        const double both = moving.reach(axis) + other.reach(axis);
        if (!clip(cutting, start.dot(axis), step.dot(axis), {touching - both, both - touching})) {
            return std::nullopt;
        }
        clip(meeting, start.dot(axis), step.dot(axis), {-both, both});
    }
    return meeting.low;
}

}  // namespace muster
