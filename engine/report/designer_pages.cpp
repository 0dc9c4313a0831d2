// The pages of `strike`, `balance` and `matrix`.
#include "report/odds_pages.hpp"
#include "report/phrases.hpp"
#include "report/svg.hpp"

#include <algorithm>

namespace muster {
namespace {

// One line for each value, or for each band of values if there are many.
Grid histograms_grid(const std::vector<Struck>& strikes) {
    constexpr double most_lines = 25;
    std::set<double> values;
    for (const Struck& struck : strikes) {
        for (const Outcome& outcome : struck.casualties) {
            if (outcome.chance >= 1e-6) {
                values.insert(outcome.value);
            }
        }
    }
    const double band =
        values.size() > most_lines ? std::ceil((*values.rbegin() + 1) / most_lines) : 0;
    std::map<double, std::vector<double>> lines;
    for (std::size_t index = 0; index < strikes.size(); ++index) {
        for (const auto& [value, chance] : strikes[index].casualties) {
            if (values.contains(value)) {
                auto& chances = lines[band > 0 ? floor_leniently(value / band) * band : value];
                chances.resize(strikes.size());
                chances[index] += chance;
            }
        }
    }
    const bool has_bars = strikes.size() <= 3;
    Grid grid{{"Casualties"}, "r"};
    for (const Struck& struck : strikes) {
        grid.headings.emplace_back(struck.name.label);
        grid.headings.resize(grid.headings.size() + (has_bars ? 1 : 0));
    }
    for (const auto& [value, chances] : lines) {
        auto& cells = grid.rows.emplace_back(
            1, men_text(value) + (band > 1 ? "–" + men_text(value + band - 1) : ""));
        for (const double chance : chances) {
            cells.emplace_back(chance > 0 ? percent(chance, 2) : "");
            if (has_bars) {
                cells.push_back(chance > 0 ? Cell::bar(chance) : Cell());
            }
        }
    }
    return grid;
}

std::string precision_of(const Matrix::Grid& grid) {
    double widest = 0;
    for (const auto& row : grid.cells) {
        for (const auto& meeting : row) {
            widest = std::max(widest, meeting ? meeting->win.high - meeting->win.low : 0);
        }
    }
    return (widest == 0 ? "No sampling was needed."
                        : fmt::format("Each chance is known to within {} points either way.",
                                      format_number(50 * widest, 1))) +
           " What a pair's two chances leave of 100% is draws.";
}

Plot balance_plot(const Balanced& row, const std::string& side) {
    Plot plot{row.name.label, row.unit, Plot::Marks::lines, {{side + " wins"}}};
    for (const Probe& probe : row.probes) {
        if (!row.even ||
            (probe.count <= 4 * row.even->count && probe.count >= row.even->count / 4)) {
            plot.series[0].points.push_back({probe.count, probe.win.p});
            plot.series[0].band.push_back({probe.win.low, probe.win.high});
        }
    }
    return plot;
}

}  // namespace

Page strikes_page(const std::vector<Struck>& strikes) {
    const Struck& first = strikes.front();
    Page page{fmt::format("{} against {}", first.by, first.at),
              fmt::format("One {} order, as the units start", first.order),
              {},
              {{"ruleset", "measure", "value", "p"}}};
    Grid means{{"", "Men striking", "Men struck", "Mean casualties", "Mean dead", "Method"},
               "lrrrrl"};
    Figures figures;
    bool is_split = false;
    for (const Struck& struck : strikes) {
        const Scenario& scenario = *struck.odds.scenario;
        const std::string& name = struck.name.label;
        is_split = is_split || scenario.has_parts();
        means.rows.push_back(
            {name, men_text(struck.men_striking), men_text(struck.men_struck),
             format_number(mean_of(struck.casualties), 4), format_number(mean_of(struck.dead), 4),
             struck.odds.method == Method::sampled
                 ? fmt::format("{}, seed {}", counted(struck.odds.trials(), "trial"),
                               struck.odds.seed)
                 : "exact"});
        if (!struck.casualties.empty()) {
            figures.svgs.push_back(
                plot_svg(histogram_plot(name, "Casualties", {{struck.at, struck.casualties}})));
        }
        for (const auto& [measure, outcomes] :
             {std::pair("casualties", &struck.casualties), std::pair("dead", &struck.dead)}) {
            for (const Outcome& outcome : *outcomes) {
                page.data.push_back({name, measure, outcome.value, outcome.chance});
            }
        }
    }
    page.add(std::move(means));
    page.add(std::move(figures));
    page.add(histograms_grid(strikes));
    page.add(Paragraph{
        std::string(
            is_split ? "Where a system splits a large unit, its first part strikes or is struck. "
                     : "") +
            "Damage that fells nobody yet is not counted.",
        Tone::faint});
    return page;
}

Page balance_page(const Balance& balance) {
    Page page{balance.battle,
              "",
              {},
              {{"ruleset", "unit", "count", "win", "win_low", "win_high", "remark"}}};
    Grid grid{{"", "Nearest to even", "Could be", "Times as many", balance.side + " wins"}, "lr"};
    Figures figures;
    Lines remarks;
    for (const Balanced& row : balance.rows) {
        page.subtitle = fmt::format("How many {} make an even fight? The file has {}. Seed {}",
                                    row.unit, men_text(row.count_given), balance.seed);
        figures.svgs.push_back(plot_svg(balance_plot(row, balance.side)));
        if (row.even) {
            const double count = row.even->count;
            const Probability& win = row.even->win;
            const auto [least, most] = row.range.value_or(std::array{count, count});
            grid.rows.push_back({row.name.label, men_text(count),
                                 least == most ? "" : men_text(least) + "–" + men_text(most),
                                 format_number(count / row.count_given),
                                 win.low == win.high && (win.p == 0 || win.p == 1)
                                     ? (win.p == 1 ? "yes" : "no")
                                     : chance_text(win)});
            page.data.push_back(
                {row.name.label, row.unit, count, win.p, win.low, win.high, row.remark});
        } else {
            grid.rows.push_back({row.name.label, "none"});
            page.data.push_back({row.name.label, row.unit, "", "", "", "", row.remark});
        }
        if (!row.remark.empty()) {
            remarks.lines.push_back({row.name.label + ": " + row.remark});
        }
    }
    page.add(std::move(grid));
    if (!remarks.lines.empty()) {
        page.add(std::move(remarks));
    }
    page.add(
        Paragraph{"A fight is even when each side wins as often as the other. \"Could be\" spans "
                  "the counts that these trials cannot tell from even, and \"times as many\" is "
                  "against the file's count.",
                  Tone::faint});
    page.add(std::move(figures));
    add_coverage(page, balance);
    return page;
}

Page matrix_page(const Matrix& matrix) {
    Page page{
        matrix.name,
        fmt::format("Each row's chance of beating each column{}, seed {}",
                    matrix.budget ? ", with " + counted(*matrix.budget, "point") + " each" : "",
                    matrix.seed),
        {},
        {{"ruleset", "type", "against", "win", "win_low", "win_high", "draw"}}};
    const bool is_numbered = display_width(join(matrix.types, "  ")) > 64;
    for (const Matrix::Grid& fought : matrix.grids) {
        Grid grid{{"", "Men"}, "lr"};
        for (std::size_t row = 0; row < matrix.types.size(); ++row) {
            const std::string& type = matrix.types[row];
            grid.headings.emplace_back(is_numbered ? std::to_string(row + 1) : type);
            auto& cells = grid.rows.emplace_back(
                std::vector<Cell>{is_numbered ? fmt::format("{} {}", row + 1, type) : type,
                                  men_text(matrix.counts[row])});
            for (std::size_t column = 0; column < matrix.types.size(); ++column) {
                const auto& meeting = fought.cells[row][column];
                cells.emplace_back(
                    meeting ? percent(meeting->win.p, 0) : "·",
                    meeting ? tone_of_side(meeting->win.p >= 0.5 ? 0 : 1) : Tone::faint);
                if (meeting) {
                    page.data.push_back({fought.name.label, type, matrix.types[column],
                                         meeting->win.p, meeting->win.low, meeting->win.high,
                                         meeting->draw.p});
                }
            }
        }
        page.add(Heading{fought.name.label});
        page.add(Paragraph{precision_of(fought), Tone::faint});
        page.add(Figures{{heat_map_svg(matrix.types, fought)}});
        page.add(std::move(grid));
    }
    add_coverage(page, matrix);
    return page;
}

}  // namespace muster
