// The field, drawn in characters with north at the top.
#pragma once

#include "analysis/account.hpp"
#include "report/page.hpp"

namespace muster {

class Map {
public:
    explicit Map(const Scenario& scenario);

    Drawing draw(const Frame& frame) const;
    // What the letters and signs stand for, and the scale.
    Lines key() const;

private:
    struct Square {
        int column = 0;
        int line = 0;
    };

    Square square_of(Point point) const;
    std::string ground_at(Square square) const;

    const Scenario& scenario_;
    Point south_west_;
    double metres_ = 0;  // to a square
    int columns_ = 0;
    int lines_ = 0;
    Names letters_;  // by troop
};

}  // namespace muster
