// Characters laid over part of the field. A line is as tall as two characters are wide.
#pragma once

#include "report/page.hpp"
#include "world/box.hpp"

namespace muster {

class Canvas {
public:
    struct Spot {
        int column = 0;
        int line = 0;  // from the south
    };

    // It holds `wanted` and some ground about it. If `square` is not 0, a line is a whole number
    // of the grid's squares, or a square a whole number of lines.
    Canvas(Bounds wanted, Point field, double square);

    // The ground under one character.
    Point grain() const { return grain_; }
    bool shows(const Box& box) const;
    Spot spot_of(Point point) const;
    Point centre_of(Spot spot) const;
    // The spots under a box. One too small to cover any is widened, and deepened to its rear, so
    // that bodies which touch are drawn touching.
    std::vector<Spot> under(Box box) const;

    bool is_free(Spot spot) const { return holds(spot) && !taken_[index_of(spot)]; }
    void paint(Spot spot, Cell sign);
    // Paints a spot, and it is then no longer free.
    void take(Spot spot, Cell sign);

    // With a scale beneath.
    Drawing finish() const;

private:
    bool holds(Spot spot) const {
        return spot.column >= 0 && spot.column < columns_ && spot.line >= 0 && spot.line < lines_;
    }
    int index_of(Spot spot) const { return spot.line * columns_ + spot.column; }
    Point north_east() const { return south_west_ + Point{grain_.x * columns_, grain_.y * lines_}; }

    Point south_west_;
    Point grain_;
    int columns_ = 0;
    int lines_ = 0;
    std::vector<Cell> signs_;
    std::vector<bool> taken_;
};

}  // namespace muster
