#include "world/ground.hpp"

#include <tuple>

namespace muster {
namespace {

double size_of(const Patch& patch) {
    const Point size = patch.area.high - patch.area.low;
    return size.x * size.y;
}

// Each piece is as large as it can be, so pieces overlap and no direction is favoured.
std::vector<Patch> cut_out(const std::vector<Patch>& pieces, const Bounds& hole) {
    std::vector<Patch> left;
    for (const Patch& piece : pieces) {
        const auto [low, high] = piece.area;
        if (!piece.area.meets(hole.grown(-graze))) {
            left.push_back(piece);
            continue;
        }
        for (const Bounds area : {Bounds{low, {hole.low.x, high.y}},
                                  {{hole.high.x, low.y}, high},
                                  {low, {high.x, hole.low.y}},
                                  {{low.x, hole.high.y}, high}}) {
            if (area.low.x < area.high.x && area.low.y < area.high.y) {
                left.emplace_back(piece).area = area;
            }
        }
    }
    const auto is_covered = [&](const Patch& piece) {
        return std::ranges::any_of(left, [&](const Patch& other) {
            const auto [low, high] = other.area;
            const bool holds = low.x <= piece.area.low.x && low.y <= piece.area.low.y &&
                               high.x >= piece.area.high.x && high.y >= piece.area.high.y;
            return holds && (size_of(other) > size_of(piece) || &other < &piece);
        });
    };
    std::vector<Patch> kept;
    std::ranges::remove_copy_if(left, std::back_inserter(kept), is_covered);
    if (kept.size() > limits::places) {
        throw Fault("open ground cuts one piece of terrain into more than {} pieces",
                    limits::places);
    }
    return kept;
}

Box running_on(Bounds area, Point half) {
    const auto stretch = [](double& edge, double limit) {
        edge = edge * limit >= limit * limit ? 4 * limit : edge;
    };
    stretch(area.low.x, -half.x);
    stretch(area.low.y, -half.y);
    stretch(area.high.x, half.x);
    stretch(area.high.y, half.y);
    return Box::covering(area);
}

}  // namespace

Ground::Ground(Point size, std::vector<Patch> patches) : half_(size * 0.5) {
    const auto precedence = [](const Patch& patch) {
        return std::tuple(patch.pace > 0, size_of(patch), patch.pace, patch.kind, patch.climb);
    };
    std::ranges::stable_sort(patches, {}, precedence);
    for (const Patch& patch : patches) {
        std::vector<Patch> pieces{patch};
        for (const Patch& bridge : patches) {
            if (patch.pace < 1 && bridge.is_open && size_of(bridge) < size_of(patch)) {
                pieces = cut_out(pieces, bridge.area);
            }
        }
        std::ranges::copy(pieces, std::back_inserter(patches_));
    }
    for (const Patch& patch : patches_) {
        for (const bool afloat : {false, true}) {
            if (patch.blocks(afloat)) {
                barriers_[afloat ? 1 : 0].push_back(running_on(patch.area, half_));
            }
        }
        if (patch.pace > 0 && patch.pace < 1) {
            sloughs_.push_back(Box::covering(patch.area));
        }
    }
}

Point Ground::edge_along(Point from, Point direction) const {
    double metres = limits::stat;
    for (const auto& [start, run, half] :
         {std::tuple(from.x, direction.x, half_.x), std::tuple(from.y, direction.y, half_.y)}) {
        if (std::abs(run) > 1e-9) {
            metres = std::min(metres, (std::copysign(half, run) - start) / run);
        }
    }
    return onto(on_the_grain(from + direction * std::max(0.0, metres)));
}

const Patch* Ground::patch_at(Point point) const {
    for (const Patch& patch : patches_) {
        // The very edge of impassable ground is as near as anybody can stand.
        if (patch.area.grown(patch.pace > 0 ? 0 : -touching).meets({point, point})) {
            return &patch;
        }
    }
    return nullptr;
}

// Calls `visit(metres, patch, effort for each metre)` for each stretch of one kind of ground, for
// as long as it returns true. Whether the line may be followed at all is not asked here.
template <class Visit>
void Ground::walk(Point from, Point to, const Visit& visit) const {
    thread_local std::vector<double> cuts;
    const Point line = to - from;
    const Bounds passed = Bounds::between(from, to);
    cuts.assign(1, 1);
    for (const Patch& patch : patches_) {
        const Box box = Box::covering(patch.area);
        const auto inside = patch.area.meets(passed) ? crossing(box, from, to) : std::nullopt;
        if (inside) {
            cuts.insert(cuts.end(), {inside->low, inside->high});
        }
        // The climb ends abreast of the summit.
        if (inside && patch.climb > 0 && line != Point()) {
            cuts.push_back(inside->nearest((box.centre() - from).dot(line) / line.dot(line)));
        }
    }
    std::ranges::sort(cuts);
    double done = 0;
    for (const double next : cuts) {
        const Point middle = from + line * ((done + next) / 2);
        const Patch* patch = next > done && cuts.size() > 1 ? patch_at(middle) : nullptr;
        const double start = std::exchange(done, next);
        double each = 1;
        if (patch != nullptr && patch->pace > 0) {
            const bool uphill = ((patch->area.low + patch->area.high) * 0.5 - middle).dot(line) > 0;
            each = (uphill ? 1 + patch->climb : 1) / patch->pace;
        }
        if (!visit((next - start) * line.length(), patch, each)) {
            return;
        }
    }
}

double Ground::effort(Point from, Point to) const {
    if (patches_.empty()) {
        return (to - from).length();
    }
    double way = 0;
    walk(from, to, [&](double metres, const Patch*, double each) {
        way += metres * each;
        return true;
    });
    return way;
}

double Ground::reach(Point from, Point to, double effort) const {
    double reached = 0;
    walk(from, to, [&](double metres, const Patch*, double each) {
        reached += std::min(metres, effort / each);
        effort -= metres * each;
        return effort > 0;
    });
    return reached;
}

double Ground::metres_across(Point from, Point to, double kind) const {
    double across = 0;
    walk(from, to, [&](double metres, const Patch* patch, double) {
        across += patch != nullptr && patch->kind == kind ? metres : 0;
        return true;
    });
    return levelled(across);
}

}  // namespace muster
