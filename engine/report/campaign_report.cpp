#include "report/campaign_report.hpp"

#include "analysis/sheets.hpp"
#include "input/yaml.hpp"
#include "report/battle_pages.hpp"
#include "report/phrases.hpp"

#include <algorithm>

namespace muster {
namespace {

// "hurt 4", and the ruleset's name where it is not the present one.
std::string lasting_text(const Campaign& campaign, const Ruleset& rules, const std::string& unit) {
    const Node* condition = campaign.roll().units.find(unit);
    const Node* lasting = condition != nullptr ? condition->find("lasting") : nullptr;
    Names parts;
    for (const Node& ruleset : lasting != nullptr ? lasting->as_map() : std::span<const Node>()) {
        for (const Node& value : ruleset.items) {
            const auto number = parse_number(value.text);
            if (number != 0 && value.text != "false") {
                parts.push_back(fmt::format(
                    "{} {}{}", value.key, number ? format_number(*number) : to_yaml_line(value),
                    find_key(rules.layers, ruleset.key) < 0 ? " (" + ruleset.key + ")" : ""));
            }
        }
    }
    return join(parts, ", ");
}

std::string sheet_text(const Sheet& sheet) {
    Names parts;
    for (const SheetLine& line : sheet) {
        if (line.listed) {
            parts.push_back(line.value.name + " " + line.value.text + (line.stated ? "*" : ""));
        }
    }
    return join(parts, ", ");
}

}  // namespace

Json campaign_json(const Campaign& campaign, const Scenario& camp) {
    Json battles = Json::array();
    Json history = Json::array();
    for (const Node& entry : campaign.history()) {
        const Json day = json_number(parse_number(entry.text_of("day")).value_or(0));
        history.push_back({{"day", day}, {"text", summary_of(entry)}, {"entry", json_of(entry)}});
        if (entry.find("fought") != nullptr) {
            Json& battle =
                battles.emplace_back(Json{{"name", entry.text_of("fought")}, {"day", day}});
            for (const char* key : {"ruleset", "seed", "winner", "end", "rounds"}) {
                battle[key] = entry.find(key) != nullptr ? json_of(*entry.find(key)) : Json();
            }
        }
    }
    return {{"name", campaign.name()},       {"ruleset", camp.rules.name},
            {"day", campaign.day()},         {"units", sheets_json(camp, false)["units"]},
            {"battles", std::move(battles)}, {"history", std::move(history)}};
}

Page campaign_page(const Campaign& campaign, const Scenario& camp, const std::string& news,
                   const std::vector<Event>& events) {
    const auto battles = std::ranges::count_if(
        campaign.history(), [](const Node& entry) { return entry.find("fought") != nullptr; });
    Page page{campaign.name(),
              fmt::format("{}: day {}, {} fought", camp.rules.title, campaign.day(),
                          counted(battles, "battle")),
              {},
              strength_data(camp, camp.initial)};
    if (!news.empty()) {
        page.add(Paragraph{news, Tone::strong});
    }
    if (!events.empty()) {
        page.add(narration_of(events, true));
    }
    Grid grid = strength_grid(camp, camp.initial);
    grid.headings.resize(6);
    grid.headings.emplace_back("Lasting");
    grid.alignment = "llrrrrl";
    for (std::vector<Cell>& row : grid.rows) {
        row.resize(6);
        row.emplace_back(lasting_text(campaign, camp.rules, row[0].text));
    }
    page.add(std::move(grid));
    return page;
}

Page history_page(const Campaign& campaign) {
    Grid grid{{"Day", "What happened"}, "rl"};
    for (const Node& entry : campaign.history()) {
        grid.rows.push_back({entry.text_of("day"), summary_of(entry)});
    }
    return {campaign.name(),
            "",
            {grid.rows.empty() ? Block(Paragraph{"Nothing has happened yet."}) : Block(grid)}};
}

Json switch_json(const Campaign& switched, const ScenarioPtr& before, const ScenarioPtr& after,
                 bool is_done) {
    Json status = campaign_json(switched, *after);
    status.update({{"switched", is_done},
                   {"before", before ? sheets_json(*before, false) : Json()},
                   {"after", sheets_json(*after, false)}});
    return status;
}

Page switch_page(const Campaign& switched, const ScenarioPtr& before, const ScenarioPtr& after,
                 bool is_done) {
    Page made{switched.name(),
              fmt::format("From {} to {}",
                          before ? before->rules.title : "a ruleset that no longer loads",
                          after->rules.title)};
    const std::vector<Sheet> old_sheets = before ? sheets_of(*before, false) : std::vector<Sheet>();
    int index = 0;
    for (const Sheet& sheet : sheets_of(*after, false)) {
        const Troop& troop = after->battle.troops[index];
        const Strength men = strength_of(*after, after->initial, index);
        Card card{{troop.name, tone_of_side(troop.side)},
                  fmt::format("{} standing, {} wounded and {} dead; {}", men_text(men.standing),
                              men_text(men.wounded), men_text(men.dead),
                              description_of(after->battle, troop)),
                  {},
                  false};
        if (before) {
            card.grid.rows.push_back({{"before", Tone::faint}, sheet_text(old_sheets[index])});
        }
        card.grid.rows.push_back({{"after", Tone::faint}, sheet_text(sheet)});
        if (const std::string lasting = lasting_text(switched, after->rules, troop.name);
            !lasting.empty()) {
            card.grid.rows.push_back({{"kept", Tone::faint}, lasting});
        }
        made.add(std::move(card));
        ++index;
    }
    made.add(
        Paragraph{"* is stated. What another ruleset states or wounds is kept for a return to it.",
                  Tone::faint});
    made.add(Paragraph{is_done ? "The campaign has switched, and undo would take that back."
                               : "Nothing has changed yet.",
                       Tone::strong});
    return made;
}

}  // namespace muster
