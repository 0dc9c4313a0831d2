#include "report/author_reports.hpp"

#include "report/battle_pages.hpp"
#include "report/phrases.hpp"

#include <algorithm>

namespace muster {
namespace {

Json traced_json(const TracedStep& step) {
    Json json = events_json({&step.event, 1}, true)[0];
    json.update({{"depth", step.depth},
                 {"skipped", step.ran ? Json() : Json(step.reason)},
                 {"read", by_name(step.read)},
                 {"changes", Json::array()}});
    for (const TracedStep::Change& change : step.changes) {
        json["changes"].push_back({{"of", change.of},
                                   {"name", change.to.name},
                                   {"from", json_of(change.from)},
                                   {"to", json_of(change.to)}});
    }
    return json;
}

std::string roles_text(const Event& event) {
    return event.actor + (event.target.empty() ? "" : " against " + event.target);
}

// What it rolled, was given and gave.
std::string deeds_text(Event event) {
    event.step = event.actor = "";
    const std::string workings = workings_of(event, true);
    return workings.substr(workings.find(' ') + 1);
}

std::string traced_text(const TracedStep& step) {
    Names parts;
    if (!step.ran) {
        parts.push_back("skipped, as " + step.reason +
                        (step.read.empty() ? "" : " (" + values_text(step.read) + ")"));
    }
    if (std::string deeds = deeds_text(step.event); !deeds.empty()) {
        parts.push_back(std::move(deeds));
    }
    Names changes;
    for (const auto& [of, from, to] : step.changes) {
        changes.push_back(fmt::format("{}.{} {} → {}", of, to.name, from.text, to.text));
    }
    if (!changes.empty()) {
        parts.push_back("changed " + join(changes, ", "));
    }
    return step.event.step + (parts.empty() ? "" : ": " + join(parts, "; "));
}

// The notes stay last.
void add_before_notes(Page& page, std::string heading, Grid grid) {
    const auto notes = std::ranges::find_if(page.blocks, [](const Block& block) {
        return std::holds_alternative<Heading>(block) && std::get<Heading>(block).text == "Notes";
    });
    if (!grid.rows.empty()) {
        page.blocks.insert(notes, {Heading{std::move(heading)}, std::move(grid)});
    }
}

}  // namespace

Json evaluated_json(const Scenario& scenario, const Formula& formula,
                    const std::vector<Evaluated>& values) {
    Json units = Json::array();
    for (const Evaluated& each : values) {
        units.push_back({{"name", scenario.battle.troops[each.troop].name},
                         {"value", json_of(each.value)},
                         {"inputs", by_name(each.inputs)}});
    }
    return {{"ruleset", scenario.rules.name},
            {"name", scenario.battle.name},
            {"formula", formula.text},
            {"units", std::move(units)}};
}

Page evaluated_page(const Scenario& scenario, const Formula& formula,
                    const std::vector<Evaluated>& values) {
    Page page{formula.text,
              fmt::format("{}, as the battle starts", scenario.rules.title),
              {},
              {{"unit", "value"}}};
    Grid grid{{"Unit", "Value", ""}, "lrl"};
    for (const auto& [index, value, inputs] : values) {
        const Troop& troop = scenario.battle.troops[index];
        const bool is_number = value.type == Type::number || value.type == Type::integer;
        grid.rows.push_back(
            {{scenario.rows[scenario.parts[index].first].name, tone_of_side(troop.side)},
             is_number ? format_number(value.number, 6) : value.text,
             {values_text(inputs), Tone::faint}});
        page.data.push_back({troop.name, is_number ? Datum(value.number) : Datum(value.text)});
    }
    page.add(std::move(grid));
    return page;
}

Json trace_json(const std::vector<TracedStep>& trace) {
    Json list = Json::array();
    std::ranges::transform(trace, std::back_inserter(list), traced_json);
    return list;
}

void add_trace(Page& page, const std::vector<TracedStep>& trace) {
    Lines told;
    Names roles;  // by depth
    int round = -1;
    for (const TracedStep& step : trace) {
        if (std::exchange(round, step.event.round) != step.event.round) {
            told.lines.push_back(
                {round == 0 ? "Before the battle" : fmt::format("Round {}", round), Tone::strong});
            roles.clear();
        }
        const std::string inherited =
            roles.empty() ? "" : roles[std::min<std::size_t>(step.depth, roles.size() - 1)];
        const std::string own = roles_text(step.event);
        roles.resize(step.depth + 1);
        roles.back() = own;
        if (own != inherited && !own.empty()) {
            told.lines.push_back({"For " + own, Tone::strong, step.depth + 1});
        }
        told.lines.push_back(
            {traced_text(step), step.ran ? Tone::plain : Tone::faint, step.depth + 1});
    }
    page.add(Heading{"Trace"});
    page.add(trace.empty() ? Lines{{{"No step of it was reached."}}} : std::move(told));
}

Json broken_off_json(const BrokenOff& failure, bool explained) {
    Json json = account_json(*failure.account, explained);
    json["errors"] = json_of(failure.problems());
    json["failed_step"] = failure.step ? traced_json(*failure.step) : Json();
    if (!failure.account->trace.empty()) {
        json["trace"] = trace_json(failure.account->trace);
    }
    return json;
}

Page broken_off_page(const BrokenOff& failure, bool explained) {
    const Account& account = *failure.account;
    const Scenario& scenario = *account.scenario;
    Page page{scenario.battle.name,
              fmt::format("{}, {}", scenario.rules.title,
                          account.luck.typed ? "dice as typed"
                                             : fmt::format("seed {}", account.luck.seed))};
    page.data = strength_data(scenario, account.state);
    add_rounds(page, account.events, explained);
    page.add(strength_grid(scenario, account.state));
    if (!account.trace.empty()) {
        add_trace(page, account.trace);
    }
    if (const auto& step = failure.step) {
        const std::string roles = roles_text(step->event);
        page.add(Paragraph{
            fmt::format("The battle stops in round {}, at step {}{}.", step->event.round,
                        in_quotes(step->event.step), roles.empty() ? "" : " for " + roles),
            Tone::bad});
        Grid inputs{{"It had read", ""}, "ll"};
        for (const auto* list : {&step->read, &step->event.inputs}) {
            for (const Shown& input : *list) {
                inputs.rows.push_back({input.name, input.text});
            }
        }
        for (const Roll& roll : step->event.rolls) {
            inputs.rows.push_back({"the dice", roll_text(roll)});
        }
        if (!inputs.rows.empty()) {
            page.add(std::move(inputs));
        }
    }
    return page;
}

Json tallies_json(const Scenario& scenario, const State& state) {
    Json list;
    for (const OwnTally& tally : own_tallies(scenario)) {
        list.push_back({{"name", tally.name},
                        {"of", tally.of.empty() ? Json() : Json(tally.of)},
                        {"value", json_number(tally.in(scenario, state))}});
    }
    return list;
}

void add_tallies(Page& page, const Scenario& scenario, const State& state) {
    Grid grid{{}, "llr"};
    for (const OwnTally& tally : own_tallies(scenario)) {
        grid.rows.push_back({tally.name, tally.of, format_number(tally.in(scenario, state))});
    }
    add_before_notes(page, "Tallies", std::move(grid));
}

void add_tallies(Page& page, std::span<const Compared> rows) {
    Grid grid{{"", "", "Mean", "8 times in 10"}, "llr"};
    for (const Compared& row : rows) {
        for (const auto& [tally, values] : row.odds.tally.own) {
            const Quantity figures = values.summary();
            grid.rows.push_back({(rows.size() > 1 ? row.variant.label + ": " : "") + tally.name,
                                 tally.of, format_number(figures.mean),
                                 format_number(figures.p10) + " to " + format_number(figures.p90)});
        }
    }
    add_before_notes(page, "Tallies at the end", std::move(grid));
}

}  // namespace muster
