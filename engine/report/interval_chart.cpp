#include "report/interval_chart.hpp"

#include "report/svg_canvas.hpp"

namespace muster {
namespace {

class Axis {
public:
    static constexpr double length = 480;

    Axis(const IntervalChart& chart, double left)
        : is_of_ratios_(chart.marks == IntervalChart::Marks::dots), left_(left) {
        for (const IntervalChart::Row& row : chart.rows) {
            for (const std::optional<Bounded>& figure : row.figures) {
                if (figure && can_show(figure->value)) {
                    low_ =
                        std::min(low_, scaled(can_show(figure->low) ? figure->low : figure->value));
                    high_ = std::max(high_, scaled(figure->high));
                }
            }
        }
        const double pad = std::max(0.03 * (high_ - low_), 0.05);
        low_ -= pad;
        high_ += pad;
    }

    bool can_show(double value) const { return !is_of_ratios_ || value > 0; }
    double origin() const { return place(is_of_ratios_ ? 1 : 0); }
    double place(double value) const {
        return left_ + (can_show(value) ? length * (scaled(value) - low_) / (high_ - low_) : 0);
    }

    std::vector<double> ticks() const {
        std::vector<double> all;
        const double step = is_of_ratios_ ? 1 : svg::round_step((high_ - low_) / 8);
        for (auto tick = static_cast<int>(std::floor(low_ / step)); tick * step <= high_; ++tick) {
            for (const double times :
                 is_of_ratios_ ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0}) {
                const double value = is_of_ratios_ ? times * std::pow(10, tick) : tick * step;
                if (scaled(value) >= low_ && scaled(value) <= high_) {
                    all.push_back(value);
                }
            }
        }
        return all;
    }

private:
    double scaled(double value) const { return is_of_ratios_ ? std::log10(value) : value; }

    bool is_of_ratios_;
    double left_;
    double low_ = 0;
    double high_ = 0;
};

}  // namespace

std::string interval_svg(const IntervalChart& chart) {
    constexpr double lane = 9;
    Names names;
    std::ranges::transform(chart.rows, std::back_inserter(names), &IntervalChart::Row::name);
    const double left = svg::widest(names) * 0.9 + 28;
    const double right = left + Axis::length;
    const double height = std::max(20.0, lane * static_cast<double>(chart.series.size()) + 9);
    const Axis axis(chart, left);
    svg::Svg drawn;
    double top = drawn.legend(chart.series, {left, 33}, right) + 12;
    const double bottom = top + height * static_cast<double>(names.size());
    for (const double tick : axis.ticks()) {
        const double x = axis.place(tick);
        drawn.line({{x, top}, {x, bottom}}, x == axis.origin() ? "#888" : "#e4e2dc");
        drawn.text({x, bottom + 14}, format_number(tick, 3), "middle");
    }
    for (const IntervalChart::Row& row : chart.rows) {
        drawn.line({{left, top}, {right, top}}, "#e4e2dc");
        drawn.text({left - 8, top + height / 2 + 4}, row.name, "end");
        for (std::size_t index = 0; index < row.figures.size(); ++index) {
            const std::optional<Bounded>& figure = row.figures[index];
            const std::string& colour = svg::palette[index % svg::palette.size()];
            const double y = top + height / 2 +
                             lane * (static_cast<double>(index) -
                                     static_cast<double>(row.figures.size() - 1) / 2);
            if (!figure || !axis.can_show(figure->value)) {
                continue;
            }
            const double x = axis.place(figure->value);
            const std::string tip = fmt::format("{}, {}: {}", row.name, chart.series[index],
                                                format_number(figure->value));
            const bool is_a_bar = chart.marks == IntervalChart::Marks::bars;
            drawn.box({is_a_bar ? std::min(x, axis.origin()) : x - 3.5, y - 3.5},
                      {is_a_bar ? std::abs(x - axis.origin()) : 7, 7}, colour, tip);
            drawn.line({{axis.place(figure->low), y}, {axis.place(figure->high), y}},
                       is_a_bar ? "#111" : colour, is_a_bar ? 1 : 1.5);
        }
        top += height;
    }
    return drawn.finish({right + 20, bottom + 22}, chart.title);
}

}  // namespace muster
