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

    // A figure for each of the items, which are the same in every series.
    template <class Item>
    void add_series(const std::string& name, const std::vector<Item>& items,
                    std::string Item::* row_name, std::optional<Bounded> Item::* figure) {
        series.push_back(name);
        rows.resize(items.size());
        for (std::size_t index = 0; index < items.size(); ++index) {
            rows[index].name = items[index].*row_name;
            rows[index].figures.push_back(items[index].*figure);
        }
    }

    std::string title;
    Marks marks = Marks::bars;
    Names series;
    std::vector<Row> rows;
};

std::string interval_svg(const IntervalChart& chart);

}  // namespace muster
