// JSON about rulesets.
#include "compile/charts.hpp"
#include "report/json.hpp"
#include "report/rule_book.hpp"
#include "rules/modules.hpp"

namespace muster {
namespace {

Json list_of(const std::vector<Rule>& rules) {
    Json list = Json::array();
    for (const Rule& rule : rules) {
        Json json{{"name", rule.name},
                  {"about", one_line(rule.origin.about)},
                  {"basis", rule.origin.basis.empty() ? Json() : Json(rule.origin.basis)},
                  {"from", rule.origin.module.empty() ? Json() : Json(rule.origin.module)},
                  {"changed", rule.changed},
                  {"facts", Json::object()}};
        for (const Fact& fact : rule.facts) {
            json["facts"][fact.key] = fact.text;
        }
        for (const auto& [key, part] :
             {std::pair("values", Json(rule.values)), std::pair("table", Json(rule.table)),
              std::pair("steps", list_of(rule.steps))}) {
            if (!part.empty()) {
                json[key] = part;
            }
        }
        list.push_back(std::move(json));
    }
    return list;
}

}  // namespace

Json rulesets_json(const std::vector<Listing>& listings) {
    Json list = Json::array();
    for (const Listing& listing : listings) {
        if (!listing.abstract) {
            list.push_back({{"name", listing.name},
                            {"title", listing.title},
                            {"version", listing.version},
                            {"plugin", listing.plugin ? Json(listing.plugin->string()) : Json()},
                            {"about", listing.about},
                            {"extends", listing.extends.empty() ? Json() : Json(listing.extends)},
                            {"compare", listing.compare},
                            {"problem", listing.problem.empty() ? Json() : Json(listing.problem)}});
        }
    }
    return {{"rulesets", std::move(list)}};
}

Json listing_json(const std::vector<Listed>& listing) {
    Json list = Json::array();
    for (const auto& [step, instruction] : listing) {
        list.push_back({{"step", step}, {"instruction", instruction}});
    }
    return {{"program", std::move(list)}};
}

Json rules_json(const Ruleset& ruleset) {
    Json json{{"name", ruleset.name},
              {"title", ruleset.title},
              {"version", ruleset.version},
              {"about", one_line(ruleset.about)},
              {"credit", one_line(ruleset.credit)},
              {"layers", ruleset.layers},
              {"use", Json::object()}};
    for (const Loan& loan : ruleset.loans) {
        json["use"][slot_names()[loan.slot]] = loan.lender;
    }
    for (const RuleSection& section : rule_book(ruleset)) {
        json[section.name] = list_of(section.rules);
    }
    return json;
}

Json chart_json(const Chart& chart, const Scenario& scenario) {
    Json rows = Json::object();
    std::size_t index = 0;
    for (const std::vector<Shown>& line : work_out(chart, scenario)) {
        Json& row = rows[chart.rows.values[index++].text];
        for (const Shown& cell : line) {
            row[cell.name] = json_of(cell);
        }
    }
    return {{"ruleset", scenario.rules.name}, {"chart", chart.name}, {"rows", std::move(rows)}};
}

}  // namespace muster
