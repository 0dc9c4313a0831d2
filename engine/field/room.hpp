// Where there is room for a body: on the march, against an enemy, or near a spot that is taken.
#pragma once

#include "field/bodies.hpp"

namespace muster {

class Room {
public:
    Room(const Cells& cells, const Bodies& bodies)
        : cells_(cells), bodies_(bodies), scenario_(cells.scenario()) {}

    // The size that a body's men would like.
    Extent extent_of(int body) const;
    bool is_clear(int body, const Box& box) const;
    // How far ahead of a front the ground is free, up to `most`.
    double free_ahead(int body, const Box& front, double most) const;
    // The box itself, or else shifted, narrowed and deepened to pass ground and walls.
    std::optional<Box> fit(int body, const Box& box) const;
    // Squared up against each free stretch of one of a target's faces.
    void add_berths(int body, const Box& target, Aspect face, std::vector<Box>& berths) const;
    // The nearest free place: to one side, or else behind.
    Box seat(int body, const Box& wanted) const;
    // For those who are still being seated, who are in nobody's way until they are.
    void overlook(int body, bool overlooked);

private:
    enum class Against { ground, everything };

    template <class Visit>
    void each_obstacle(int body, Against against, const Bounds& bounds, const Visit& visit) const;
    // The free stretches of the strip behind a box's front, within `aside` of its middle.
    const std::vector<Span>& lanes(int body, Against against, const Box& box, Span aside) const;
    std::optional<Box> squeezed(int body, Box box, Span lane, double aside) const;
    std::optional<Box> trimmed(int body, const Box& wall) const;
    bool is_walled_off(int body, Point from, Point to) const;

    const Cells& cells_;
    const Bodies& bodies_;
    const Scenario& scenario_;
    std::vector<char> overlooked_;
    mutable std::vector<Span> taken_;
    mutable std::vector<Span> lanes_;
    mutable std::vector<Span> ground_lanes_;
};

}  // namespace muster
