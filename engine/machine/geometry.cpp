#include "machine/geometry.hpp"

#include <algorithm>
#include <ranges>

namespace muster {
namespace {

// Calls `visit(metres, patch, effort for each metre)` for each stretch of one kind of ground, for
// as long as it returns true.
template <class Visit>
void walk(const Scenario& scenario, Point from, Point to, const Visit& visit) {
    constexpr double impassable = 1e9;
    const Point line = to - from;
    const double length = line.length();
    for (double done = 0; done < 1;) {
        double next = 1;
        const auto cut = [&](double edge, double start, double run) {
            const double at = run == 0 ? 1 : (edge - start) / run;
            next = at > done + 1e-12 ? std::min(next, at) : next;
        };
        for (const Patch& patch : scenario.patches) {
            for (const Point corner : {patch.low, patch.high}) {
                cut(corner.x, from.x, line.x);
                cut(corner.y, from.y, line.y);
            }
            // The climb ends abreast of the summit.
            if (patch.climb > 0) {
                cut(((patch.low + patch.high) * 0.5 - from).dot(line), 0, line.dot(line));
            }
        }
        const Point middle = from + line * ((done + next) / 2);
        const Patch* patch = patch_at(scenario, middle);
        double effort = 1;
        if (patch != nullptr) {
            const bool uphill = ((patch->low + patch->high) * 0.5 - middle).dot(line) > 0;
            effort =
                (patch->pace > 0 ? 1 / patch->pace : impassable) * (uphill ? 1 + patch->climb : 1);
        }
        if (!visit((next - done) * length, patch, effort)) {
            return;
        }
        done = next;
    }
}

}  // namespace

Aspect aspect(Point facing, Point toward_other) {
    const double ahead = facing.dot(toward_other);
    const double aside = facing.right().dot(toward_other);
    if (ahead >= std::abs(aside) - 1e-6) {
        return Aspect::front;
    }
    if (-ahead > std::abs(aside) + 1e-6) {
        return Aspect::rear;
    }
    return aside > 0 ? Aspect::right : Aspect::left;
}

const Patch* patch_at(const Scenario& scenario, Point point) {
    for (const Patch& patch : std::views::reverse(scenario.patches)) {
        if (point.x >= patch.low.x && point.x <= patch.high.x && point.y >= patch.low.y &&
            point.y <= patch.high.y) {
            return &patch;
        }
    }
    return nullptr;
}

double way_between(const Scenario& scenario, Point from, Point to) {
    double way = 0;
    walk(scenario, from, to, [&](double metres, const Patch*, double effort) {
        way += metres * effort;
        return true;
    });
    return way;
}

double reach_along(const Scenario& scenario, Point from, Point to, double effort) {
    double reached = 0;
    walk(scenario, from, to, [&](double metres, const Patch*, double each) {
        reached += std::min(metres, effort / each);
        effort -= metres * each;
        return effort > 0;
    });
    return reached;
}

double metres_across(const Scenario& scenario, Point from, Point to, double kind) {
    double across = 0;
    walk(scenario, from, to, [&](double metres, const Patch* patch, double) {
        across += patch != nullptr && patch->kind == kind ? metres : 0;
        return true;
    });
    return across;
}

}  // namespace muster
