// The terrain, which never moves: what slows, and what blocks.
#pragma once

#include "world/box.hpp"

namespace muster {

struct Patch {
    int row = 0;
    double kind = 0;
    Bounds area;
    double pace = 1;
    double climb = 0;  // the extra way for each metre uphill
    bool floats_ships = false;
    bool is_open = false;  // open ground, which bridges what it is laid over

    bool blocks(bool afloat) const { return pace <= 0 && !(afloat && floats_ships); }
};

class Ground {
public:
    Ground() = default;
    Ground(Point size, std::vector<Patch> patches);

    // From the middle of the field to its north-east corner.
    Point half() const { return half_; }
    bool holds(Point point) const {
        return std::abs(point.x) <= half_.x && std::abs(point.y) <= half_.y;
    }
    Point onto(Point point) const {
        return {Span{-half_.x, half_.x}.nearest(point.x), Span{-half_.y, half_.y}.nearest(point.y)};
    }
    // Where a ray leaves the field.
    Point edge_along(Point from, Point direction) const;

    // Where patches overlap, the first counts: impassable ground, and then the smaller.
    const std::vector<Patch>& patches() const { return patches_; }
    const Patch* patch_at(Point point) const;
    // Impassable ground. Where it meets the edge of the field, it runs on beyond.
    const std::vector<Box>& barriers(bool afloat) const { return barriers_[afloat ? 1 : 0]; }
    // Ground that it may be quicker to go round.
    const std::vector<Box>& sloughs() const { return sloughs_; }

    // A line's length as it is felt, lengthened by slow ground and by climbing.
    double effort(Point from, Point to) const;
    // How far along the line an effort carries.
    double reach(Point from, Point to, double effort) const;
    double metres_across(Point from, Point to, double kind) const;

private:
    template <class Visit>
    void walk(Point from, Point to, const Visit& visit) const;

    Point half_;
    std::vector<Patch> patches_;
    std::array<std::vector<Box>, 2> barriers_;
    std::vector<Box> sloughs_;
};

}  // namespace muster
