// What every chart is drawn with.
#pragma once

#include "battle/battle.hpp"
#include "report/page.hpp"

#include <algorithm>

namespace muster::svg {

// After Okabe and Ito, whose colours survive colour blindness, and enough for every shipped
// ruleset.
inline const Names palette{"#0072b2", "#e08a2e", "#009e73", "#cc79a7", "#222222",
                           "#56b4e9", "#8c6d1f", "#d55e00", "#8a8a8a", "#5e3c99"};
inline const Names dashes{"none", "7 3", "2 3", "9 3 2 3"};
constexpr double letter_width = 7.6;

class Svg {
public:
    void text(Point at, const std::string& words, std::string_view anchor = "start",
              std::string_view more = "fill=\"#444\"") {
        body_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" {}>{}</text>",
                             at.x, at.y, anchor, more, escape_html(words));
    }

    void box(Point corner, Point size, std::string_view fill, const std::string& tip = "") {
        body_ += fmt::format(
            "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\" "
            "fill=\"{}\">{}</rect>",
            corner.x, corner.y, size.x, size.y, fill,
            tip.empty() ? "" : "<title>" + escape_html(tip) + "</title>");
    }

    void path(const std::vector<Point>& points, std::string_view style) {
        body_ += "<polyline points=\"";
        for (const Point point : points) {
            body_ += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
        }
        body_ += fmt::format("\" {}/>", style);
    }

    void line(const std::vector<Point>& points, std::string_view colour, double width = 1,
              std::string_view dash = "none") {
        path(points,
             fmt::format("fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" stroke-dasharray=\"{}\"",
                         colour, width, dash));
    }

    // Returns the height of its last line.
    double legend(const Names& names, Point at, double right, bool as_lines = false) {
        const double left = at.x;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const double width = 34 + letter_width * display_width(names[index]);
            at = at.x > left && at.x + width > right ? Point{left, at.y + 16} : at;
            line({at - Point{0, 4}, at + Point{20, -4}}, palette[index % palette.size()],
                 as_lines ? 2.5 : 9, dashes[as_lines ? index % dashes.size() : 0]);
            text(at + Point{24, 0}, names[index]);
            at.x += width;
        }
        return at.y;
    }

    std::string finish(Point size, const std::string& title) const {
        return fmt::format(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" aria-label=\"{2}\" "
            "width=\"{0:.0f}\" "
            "height=\"{1:.0f}\" viewBox=\"0 0 {0:.0f} {1:.0f}\" font-family=\"sans-serif\" "
            "font-size=\"12\">"
            "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
            "<text y=\"14\" font-weight=\"600\" font-size=\"13\">{2}</text>{3}</svg>",
            size.x, size.y, escape_html(title), body_);
    }

private:
    std::string body_;
};

// 1, 2 or 5 times a power of ten, and no less than `rough`.
inline double round_step(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

inline double widest(const Names& names) {
    int most = 0;
    for (const std::string& name : names) {
        most = std::max(most, display_width(name));
    }
    return most * letter_width;
}

}  // namespace muster::svg
