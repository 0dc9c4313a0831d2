// JSON about chances.
#include "battle/settings.hpp"
#include "machine/judging.hpp"
#include "report/json.hpp"

namespace muster {
namespace {

Json quantity_json(const Histogram& histogram) {
    const auto [mean, p10, p50, p90] = histogram.summary();
    return {{"mean", json_number(mean)},
            {"p10", json_number(p10)},
            {"p50", json_number(p50)},
            {"p90", json_number(p90)}};
}

Json distribution_json(double mean, const std::vector<Outcome>& outcomes) {
    Json list = Json::array();
    for (const Outcome& outcome : outcomes) {
        list.push_back({{"value", json_number(outcome.value)}, {"p", outcome.chance}});
    }
    return {{"mean", json_number(mean)}, {"distribution", std::move(list)}};
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json method_json(const Odds& odds) {
    const Ruleset& rules = odds.scenario->rules;
    return {{"ruleset", rules.name},
            {"ruleset_version", text_or_null(rules.version)},
            {"method", method_names()[static_cast<int>(odds.method)]},
            {"trials", json_number(odds.trials())},
            {"seed", odds.method == Method::exact ? Json() : Json(odds.seed)}};
}

// Flags such as "Orcs.count=20" as a map.
Json assignments_json(const Names& flags) {
    Json map = Json::object();
    for (const std::string& flag : flags) {
        const Node value = parse_setting(flag, "");
        map[value.key] = json_of(value);
    }
    return map;
}

Json trial_or_null(std::optional<int> trial) {
    return trial ? Json(*trial) : Json();
}

}  // namespace

Json json_of(const Probability& chance) {
    return {{"p", chance.p}, {"low", chance.low}, {"high", chance.high}};
}

Json json_of(const std::optional<Bounded>& figure, const char* name) {
    return {{name, figure ? Json(figure->value) : Json()},
            {"low", figure ? Json(figure->low) : Json()},
            {"high", figure ? Json(figure->high) : Json()}};
}

Json json_of(const RowName& name) {
    return {{"label", name.label},
            {"ruleset", name.ruleset},
            {"ruleset_version", text_or_null(name.version)},
            {"source", text_or_null(name.source)}};
}

Json results_json(Json results, const Coverage& coverage) {
    Json left_out = Json::array();
    for (const Failure& failure : coverage.failures) {
        left_out.push_back({{"label", failure.label}, {"errors", json_of(failure.problems)}});
    }
    return {{"results", std::move(results)},
            {"failures", std::move(left_out)},
            {"interrupted", coverage.interrupted},
            {"unfinished", coverage.unfinished},
            {"seed", coverage.seed}};
}

Json spread_json(const Spread& spread) {
    Json json{{"dice", spread.dice}};
    json.update(distribution_json(spread.mean, spread.outcomes));
    return json;
}

Json odds_json(const Compared& result) {
    const Odds& odds = result.odds;
    const Battle& battle = odds.scenario->battle;
    Json json = method_json(odds);
    for (int side = 0; side < 2; ++side) {
        const Tally::OfSide& army = odds.tally.sides[side];
        json["sides"].push_back({{"name", battle.sides[side].name},
                                 {"win", json_of(odds.win(side))},
                                 {"casualties", quantity_json(army.casualties)},
                                 {"dead", quantity_json(army.dead)},
                                 {"fled", quantity_json(army.fled)},
                                 {"trial", trial_or_null(result.middling[side])}});
    }
    json["draw"] = json_of(odds.draw());
    for (std::size_t end = 1; end < end_names().size(); ++end) {
        json["ends"][end_names()[end]] = json_of(odds.chance(odds.tally.ends[end]));
    }
    json["rounds"] = quantity_json(odds.tally.rounds);
    json["seconds"] = quantity_json(odds.tally.seconds);
    for (std::size_t troop = 0; troop < battle.troops.size(); ++troop) {
        const Tally::OfUnit& unit = odds.tally.units[troop];
        json["units"].push_back({{"name", battle.troops[troop].name},
                                 {"casualties", quantity_json(unit.casualties)},
                                 {"routed", json_of(odds.chance(unit.routed))},
                                 {"destroyed", json_of(odds.chance(unit.destroyed))}});
    }
    for (const auto& [tally, values] : odds.tally.own) {
        json["tallies"].push_back({{"name", tally.name},
                                   {"of", text_or_null(tally.of)},
                                   {"value", quantity_json(values)}});
    }
    json.update({{"typical_trial", trial_or_null(result.typical)},
                 {"upset_trial", trial_or_null(result.upset)},
                 {"draw_trial", trial_or_null(result.middling[2])},
                 {"notes", json_of(odds.scenario->notes)},
                 {"interrupted", odds.interrupted}});
    if (odds.method != Method::sampled) {
        json["unresolved"] = odds.unresolved;
    }
    return json;
}

Json comparison_json(const Comparison& comparison) {
    Json results = Json::array();
    for (const Compared& row : comparison.rows) {
        Json json = json_of(RowName(row.variant, row.odds.scenario->rules));
        json.update({{"options", assignments_json(row.variant.options)},
                     {"set", assignments_json(row.variant.settings)},
                     {"without", row.variant.without},
                     {"flags", row.variant.flags()},
                     {"as_it_stands", row.as_it_stands}});
        json.update(odds_json(row));
        if (row.baseline >= 0) {
            json["difference"] = {{"from", comparison.rows[row.baseline].variant.label},
                                  {"win", json_of(row.difference)}};
        }
        results.push_back(std::move(json));
    }
    return results_json(std::move(results), comparison);
}

Json strikes_json(const std::vector<Struck>& strikes) {
    Json results = Json::array();
    for (const Struck& struck : strikes) {
        Json json = json_of(struck.name);
        json.update(method_json(struck.odds));
        json.update(
            {{"by", struck.by},
             {"at", struck.at},
             {"order", struck.order},
             {"casualties", distribution_json(mean_of(struck.casualties), struck.casualties)},
             {"dead", distribution_json(mean_of(struck.dead), struck.dead)}});
        results.push_back(std::move(json));
    }
    return results.size() == 1 ? results[0] : Json{{"results", results}};
}

Json balance_json(const Balance& balance) {
    Json results = Json::array();
    for (const Balanced& row : balance.rows) {
        Json probes = Json::array();
        for (const Probe& probe : row.probes) {
            probes.push_back({{"count", json_number(probe.count)}, {"win", json_of(probe.win)}});
        }
        results.emplace_back(json_of(row.name))
            .update({{"unit", row.unit},
                     {"count", row.even ? json_number(row.even->count) : Json()},
                     {"win", row.even ? json_of(row.even->win) : Json()},
                     {"range",
                      row.range ? Json{json_number((*row.range)[0]), json_number((*row.range)[1])}
                                : Json()},
                     {"remark", row.remark},
                     {"given", json_number(row.count_given)},
                     {"side", balance.side},
                     {"flags", row.change.flags()},
                     {"tried", std::move(probes)}});
    }
    return results_json(std::move(results), balance);
}

Json matrix_json(const Matrix& matrix) {
    Json results = Json::array();
    for (const Matrix::Grid& grid : matrix.grids) {
        Json pairs = Json::array();
        for (std::size_t row = 0; row < grid.cells.size(); ++row) {
            for (std::size_t column = 0; column < grid.cells.size(); ++column) {
                if (const auto& meeting = grid.cells[row][column]) {
                    pairs.push_back({{"type", matrix.types[row]},
                                     {"against", matrix.types[column]},
                                     {"win", json_of(meeting->win)},
                                     {"draw", json_of(meeting->draw)}});
                }
            }
        }
        results.emplace_back(json_of(grid.name))["pairs"] = std::move(pairs);
    }
    Json json = results_json(std::move(results), matrix);
    for (std::size_t index = 0; index < matrix.types.size(); ++index) {
        json["types"].push_back(
            {{"name", matrix.types[index]}, {"count", json_number(matrix.counts[index])}});
    }
    json["budget"] = matrix.budget ? json_number(*matrix.budget) : Json();
    return json;
}

}  // namespace muster
