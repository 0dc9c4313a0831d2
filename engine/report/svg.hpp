// Charts, each one SVG element.
#pragma once

#include "analysis/comparison.hpp"
#include "analysis/matrix.hpp"

namespace muster {

struct Series {
    std::string name;
    std::vector<Point> points;
    std::vector<Point> band;  // the low and high at each point, if it has an interval
};

struct Plot {
    enum class Marks { lines, bars };

    std::string title;
    std::string x_label;
    Marks marks = Marks::lines;
    std::vector<Series> series;  // of shares, which are shown in percent
    Names x_names;               // for 0, 1, 2 and so on, if they are not numbers
    bool to_full = true;         // the scale runs to 100%
    bool wide = false;
};

std::string plot_svg(const Plot& plot);
// Bars for each distribution, in bins that they share. Plots given one `from_zero_to` share an
// axis.
Plot histogram_plot(std::string title, std::string x_label,
                    const std::vector<std::pair<std::string, std::vector<Outcome>>>& distributions,
                    double from_zero_to = 0);
// Each side's chance as a bar, with its interval.
std::string chances_svg(const std::vector<Compared>& rows);
std::string heat_map_svg(const Names& types, const Matrix::Grid& grid);

}  // namespace muster
