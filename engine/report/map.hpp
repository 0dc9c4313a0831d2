// The field, drawn to scale in characters with north at the top.
#pragma once

#include "report/map_canvas.hpp"
#include "report/map_view.hpp"

namespace muster {

class Map {
public:
    explicit Map(const Scenario& scenario);

    Drawing draw(const Frame& frame) const;
    // What the letters and signs stand for.
    Lines key() const;

private:
    using Spots = std::vector<Canvas::Spot>;

    void draw_ground(Canvas& canvas) const;
    void draw_narrow_ways(Canvas& canvas, const Patch& barrier) const;
    void draw_formations(Canvas& canvas, const std::vector<Formation>& formations) const;
    // These two return the spots that are left for the signs of heroes and garrisons.
    Spots draw_structure(Canvas& canvas, const Formation& structure) const;
    Spots draw_body(Canvas& canvas, const Formation& body) const;
    void draw_fugitives(Canvas& canvas, const std::vector<Formation>& formations) const;
    Names signs_in_use() const;

    const Scenario& scenario_;
    Names letters_;  // by troop
};

}  // namespace muster
