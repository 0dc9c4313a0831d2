// Named figures with their intervals, one under another.
#pragma once

#include "analysis/statistics.hpp"
#include "input/text.hpp"

namespace muster {

struct IntervalChart {
    // Bars start from nothing. Dots lie on a scale of ratios.
    enum class Marks { bars, dots };

    struct Row {
        std::string name;
        std::vector<std::optional<Bounded>> figures;  // one for each series
    };

    std::string title;
    Marks marks = Marks::bars;
    Names series;
    std::vector<Row> rows;
};

std::string interval_svg(const IntervalChart& chart);

}  // namespace muster
