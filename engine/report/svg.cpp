#include "report/svg.hpp"

#include "report/phrases.hpp"
#include "report/svg_canvas.hpp"

#include <algorithm>

namespace muster {
namespace {

using namespace svg;

struct Ranges {
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();
    double top = 0;
    double bin = std::numeric_limits<double>::max();
};

Ranges ranges_of(const Plot& plot) {
    Ranges extent;
    for (const Series& series : plot.series) {
        for (std::size_t index = 0; index < series.points.size(); ++index) {
            const Point point = series.points[index];
            extent = {std::min(extent.low, point.x), std::max(extent.high, point.x),
                      std::max(extent.top, point.y),
                      index > 0 ? std::min(extent.bin, point.x - series.points[index - 1].x)
                                : extent.bin};
        }
    }
    extent.bin = extent.high > extent.low ? std::abs(extent.bin) : 1;
    if (plot.marks == Plot::Marks::bars || extent.high == extent.low) {
        extent.low -= extent.bin / 2;
        extent.high += extent.bin / 2;
    }
    extent.top = plot.to_full ? 1 : extent.top;
    return extent;
}

}  // namespace

std::string plot_svg(const Plot& plot) {
    const Ranges extent = ranges_of(plot);
    const double y_step = round_step(extent.top / 5);
    const double top = ceil_leniently(extent.top / y_step) * y_step;
    const double right = plot.wide ? 690 : 320;
    Svg svg;
    Names names;
    std::ranges::transform(plot.series, std::back_inserter(names), &Series::name);
    const Point corner{40, svg.legend(names, {0, 33}, right, plot.marks == Plot::Marks::lines) +
                               (plot.wide ? 250 : 140)};
    const Point size{right - corner.x, plot.wide ? 236.0 : 126.0};
    const auto place = [&](double x, double y) {
        return Point{corner.x + (x - extent.low) / (extent.high - extent.low) * size.x,
                     corner.y - y / top * size.y};
    };
    for (int tick = 0; tick * y_step <= top + 1e-9; ++tick) {
        svg.line({place(extent.low, tick * y_step), place(extent.high, tick * y_step)},
                 tick == 0 ? "#888" : "#e4e2dc");
        svg.text(place(extent.low, tick * y_step) + Point{-5, 4},
                 format_number(100 * tick * y_step) + "%", "end");
    }
    const double rough_step = (extent.high - extent.low) / (plot.wide ? 10 : 6);
    const double x_step = !plot.x_names.empty() ? 1
                                                : round_step(plot.marks == Plot::Marks::bars
                                                                 ? std::max(rough_step, extent.bin)
                                                                 : rough_step);
    for (auto tick = static_cast<long>(ceil_leniently(extent.low / x_step));
         tick * x_step <= extent.high + 1e-9; ++tick) {
        const Point at = place(tick * x_step, 0);
        svg.line({at, at + Point{0, 4}}, "#888");
        svg.text(at + Point{0, 16},
                 plot.x_names.empty() ? format_number(tick * x_step) : plot.x_names[tick],
                 "middle");
    }
    svg.text(corner + Point{size.x / 2, 32}, plot.x_label, "middle");
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        const Series& series = plot.series[index];
        const std::string& colour = palette[index % palette.size()];
        const double width =
            0.9 * extent.bin / (extent.high - extent.low) * size.x / plot.series.size();
        std::vector<Point> line;
        std::vector<Point> band;
        for (const Point point : series.points) {
            const Point at = line.emplace_back(place(point.x, point.y));
            if (plot.marks == Plot::Marks::bars && point.y > 0) {
                svg.box({at.x + width * (index - plot.series.size() / 2.0), at.y},
                        {width, corner.y - at.y}, colour,
                        fmt::format("{}, {}: {}", series.name, format_number(point.x),
                                    percent(point.y)));
            } else if (!series.band.empty()) {
                band.push_back(place(point.x, series.band[line.size() - 1].x));
                band.insert(band.begin(), place(point.x, series.band[line.size() - 1].y));
                svg.box(at - Point{2.5, 2.5}, {5, 5}, colour,
                        series.name + ": " + percent(point.y));
            }
        }
        if (plot.marks == Plot::Marks::lines) {
            svg.path(band, fmt::format("fill=\"{}\" opacity=\"0.2\"", colour));
            svg.line(line, colour, 2, dashes[index % dashes.size()]);
        }
    }
    return svg.finish({right + (plot.x_names.empty() ? 14 : 40), corner.y + 40}, plot.title);
}

Plot histogram_plot(std::string title, std::string x_label,
                    const std::vector<std::pair<std::string, std::vector<Outcome>>>& distributions,
                    double from_zero_to) {
    constexpr double too_rare_to_see = 1e-4;
    constexpr double most_bins = 30;
    double low = from_zero_to > 0 ? 0 : std::numeric_limits<double>::max();
    double high = from_zero_to > 0 ? from_zero_to : std::numeric_limits<double>::lowest();
    for (const auto& [name, outcomes] : distributions) {
        for (const Outcome& outcome : outcomes) {
            const bool counts =
                outcome.chance >= too_rare_to_see / static_cast<double>(outcomes.size());
            low = counts ? std::min(low, outcome.value) : low;
            high = counts ? std::max(high, outcome.value) : high;
        }
    }
    const double bin =
        round_step(std::max(high < 1 && high > 0 ? 0.05 : 1, (high - low) / most_bins));
    const double first = round_half_up(low / bin);
    Plot plot{std::move(title), std::move(x_label), Plot::Marks::bars};
    plot.to_full = false;
    for (const auto& [name, outcomes] : distributions) {
        Series& series = plot.series.emplace_back(Series{name});
        for (int index = 0; index <= round_half_up(high / bin) - first; ++index) {
            series.points.push_back({(first + index) * bin, 0});
        }
        for (const Outcome& outcome : outcomes) {
            const double index = std::clamp(round_half_up(outcome.value / bin) - first, 0.0,
                                            series.points.size() - 1.0);
            series.points[static_cast<std::size_t>(index)].y += outcome.chance;
        }
    }
    return plot;
}

std::string chances_svg(const std::vector<Compared>& rows) {
    constexpr double length = 520;
    constexpr double row_height = 38;
    constexpr double top = 46;
    const auto& sides = rows.front().odds.scenario->battle.sides;
    Names labels;
    for (const Compared& row : rows) {
        labels.push_back(row.variant.label);
    }
    const double left = widest(labels) + 12;
    const double bottom = top + row_height * rows.size();
    Svg svg;
    svg.legend({sides[0].name, sides[1].name}, {left, 33}, 1e6);
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double x = left + length * quarter / 4;
        svg.line({{x, top - 4}, {x, bottom}}, quarter == 2 ? "#a8a59c" : "#e4e2dc");
        svg.text({x, bottom + 14}, fmt::format("{}%", 25 * quarter), "middle");
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Odds& odds = rows[index].odds;
        svg.text({left - 8, top + row_height * index + 18}, labels[index], "end");
        if (odds.method == Method::deterministic) {
            svg.text(
                {left + 6, top + row_height * index + 18},
                (odds.draw().p == 1 ? "A draw" : "Victory for " + sides[odds.favourite()].name) +
                    "; no dice are rolled",
                "start", R"(font-weight="600")");
            continue;
        }
        for (int side = 0; side < 2; ++side) {
            const Probability win = odds.win(side);
            const double y = top + row_height * index + 15 * side;

            svg.box({left, y}, {length * win.p, 13}, palette[side],
                    sides[side].name + ": " + chance_text(win));
            const double low = left + length * win.low;
            const double high = left + length * win.high;
            svg.line({{low, y + 3},
                      {low, y + 10},
                      {low, y + 6.5},
                      {high, y + 6.5},
                      {high, y + 3},
                      {high, y + 10}},
                     "#111");
            svg.text({high + 6, y + 11}, percent(win.p));
        }
    }
    return svg.finish({left + length + 60, bottom + 22},
                      "Chance of winning, with its 95% interval");
}

std::string heat_map_svg(const Names& types, const Matrix::Grid& grid) {
    constexpr Point cell{46, 28};
    const Point corner{widest(types) + 12, widest(types) * 0.72 + 40};
    Svg svg;
    for (std::size_t row = 0; row < types.size(); ++row) {
        const Point head = corner + Point{cell.x * (row + 0.5), -6};
        svg.text(corner + Point{-8, cell.y * row + 18}, types[row], "end");
        svg.text(
            head, types[row], "start",
            fmt::format("fill=\"#444\" transform=\"rotate(-45 {:.1f} {:.1f})\"", head.x, head.y));
        for (std::size_t column = 0; column < types.size(); ++column) {
            const Point at = corner + Point{cell.x * column, cell.y * row};
            const auto& meeting = grid.cells[row][column];
            if (!meeting) {
                svg.box(at, cell - Point{2, 2}, "#f1f0ec");
                continue;
            }
            // Blue where the row is ahead, and orange where it is behind.
            const double lead = 2 * meeting->win.p + meeting->draw.p - 1;
            const auto mix = [&](double blue, double orange) {
                return static_cast<int>(250 + ((lead > 0 ? blue : orange) - 250) * std::abs(lead));
            };
            svg.box(at, cell - Point{2, 2},
                    fmt::format("rgb({},{},{})", mix(0, 224), mix(114, 138), mix(178, 46)),
                    fmt::format("{} against {}: {}", types[row], types[column],
                                chance_text(meeting->win)));
            svg.text(at + Point{cell.x / 2 - 1, 17}, format_number(100 * meeting->win.p, 0) + "%",
                     "middle", lead > 0.7 ? "fill=\"#fff\"" : "fill=\"#111\"");
        }
    }
    return svg.finish(corner + Point{std::max(240.0, cell.x * types.size() + widest(types) * 0.72),
                                     cell.y * types.size() + 4},
                      grid.name.label + ": the row's chance of beating the column");
}

}  // namespace muster
