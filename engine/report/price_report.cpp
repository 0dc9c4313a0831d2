#include "report/inquiry_reports.hpp"
#include "report/interval_chart.hpp"
#include "report/phrases.hpp"

#include <algorithm>

namespace muster {
namespace {

// How much more than its fitted cost the stated one is, as a share.
std::optional<double> overpricing(const Price& price) {
    return price.stated && price.cost ? std::optional(*price.stated / price.cost->value - 1)
                                      : std::nullopt;
}

Grid prices_grid(const PriceList& list) {
    const bool any_stated = std::ranges::any_of(
        list.prices, [](const Price& price) { return price.stated.has_value(); });
    Grid grid{{"Type", "Cost", "Men for " + format_count(list.budget)}, "lr"};
    if (any_stated) {
        grid.headings.insert(grid.headings.end(), {"Stated", "Which is"});
    }
    for (const Price& price : list.prices) {
        auto& cells = grid.rows.emplace_back(std::vector<Cell>{
            price.type, price.cost ? bounded_text(*price.cost) : "no price evens it",
            price.cost ? men_text(std::max(1.0, std::round(list.budget / price.cost->value)))
                       : ""});
        if (price.stated) {
            cells.emplace_back(format_number(*price.stated));
        }
        if (const auto off = overpricing(price); off && price.stated && price.cost) {
            const bool is_fair =
                *price.stated >= price.cost->low && *price.stated <= price.cost->high;
            cells.emplace_back(
                is_fair ? "fair"
                        : percent(std::abs(*off), 0) + (*off > 0 ? " too dear" : " too cheap"),
                is_fair ? Tone::faint : Tone::plain);
        }
    }
    return grid;
}

void add_misfits(Page& page, const PriceList& list) {
    constexpr std::size_t most_listed = 12;
    const std::size_t pairs = pairs_below(list.prices.size()).size();
    if (list.misfits.empty()) {
        page.add(Paragraph{"At these prices every pair is even."});
        return;
    }
    page.add(Paragraph{fmt::format(
        "{} of {} {} not even at these prices{}:", list.misfits.size(),
        counted(static_cast<double>(pairs), "pair"), list.misfits.size() == 1 ? "is" : "are",
        list.misfits.size() > most_listed ? ". These are the worst" : "")});
    Grid grid{{"Favourite", "Against", "Wins", "Draws"}, "llr"};
    for (const Misfit& misfit :
         std::span(list.misfits).first(std::min(most_listed, list.misfits.size()))) {
        grid.rows.push_back({men_text(misfit.counts[0]) + " " + misfit.types[0],
                             men_text(misfit.counts[1]) + " " + misfit.types[1],
                             percent(misfit.win.p, 0), percent(misfit.draw.p, 0)});
    }
    page.add(std::move(grid));
}

}  // namespace

Json prices_json(const Prices& prices) {
    Json results = Json::array();
    for (const PriceList& list : prices.rows) {
        Json costs = Json::array();
        for (const Price& price : list.prices) {
            Json& json = costs.emplace_back(Json{{"type", price.type}});
            json.update(json_of(price.cost, "cost"));
            const auto off = overpricing(price);
            json.update({{"stated", price.stated ? json_number(*price.stated) : Json()},
                         {"off", off ? Json(*off) : Json()}});
        }
        Json misfits = Json::array();
        for (const Misfit& misfit : list.misfits) {
            misfits.push_back(
                {{"type", misfit.types[0]},
                 {"against", misfit.types[1]},
                 {"win", json_of(misfit.win)},
                 {"draw", json_of(misfit.draw)},
                 {"counts", {json_number(misfit.counts[0]), json_number(misfit.counts[1])}}});
        }
        results.emplace_back(json_of(list.name))
            .update({{"budget", json_number(list.budget)},
                     {"prices", std::move(costs)},
                     {"misfits", std::move(misfits)}});
    }
    return results_json(std::move(results), prices);
}

Page prices_page(const Prices& prices) {
    Page page{prices.name,
              fmt::format("What one man should cost; seed {}", prices.seed),
              {},
              {{"label", "ruleset", "type", "cost", "low", "high", "stated"}}};
    IntervalChart chart{"The cost of one man", IntervalChart::Marks::dots};
    for (const PriceList& list : prices.rows) {
        chart.add_series(list.name.label, list.prices, &Price::type, &Price::cost);
        page.add(Heading{list.name.label});
        page.add(prices_grid(list));
        add_misfits(page, list);
        for (const Price& price : list.prices) {
            auto& row = page.data.emplace_back(
                std::vector<Datum>{list.name.label, list.name.ruleset, price.type});
            std::ranges::copy(data_of(price.cost), std::back_inserter(row));
            row.push_back(price.stated ? Datum(*price.stated) : Datum(""));
        }
    }
    if (!prices.rows.empty()) {
        page.blocks.insert(page.blocks.begin(), Figures{{interval_svg(chart)}});
        page.add(Paragraph{
            std::string("A cost is in points for one man, such that armies of equal cost are even. "
                        "The cheapest costs 10, unless costs are stated. "
                        "A bracket is wide where a type's fights disagree about its worth. A pair "
                        "is even if each wins "
                        "35% or more with the budget, with half of it and with twice it.") +
                (prices.hides_range ? " These fights start in contact; --set field.gap=200 lets "
                                      "bows and horses tell."
                                    : ""),
            Tone::faint});
    }
    add_coverage(page, prices);
    return page;
}

}  // namespace muster
