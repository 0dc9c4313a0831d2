#include "report/campaign_report.hpp"

#include "analysis/sheets.hpp"
#include "campaign/camp.hpp"
#include "campaign/keeping.hpp"
#include "campaign/reliving.hpp"
#include "compile/health.hpp"
#include "input/yaml.hpp"
#include "report/battle_pages.hpp"
#include "report/phrases.hpp"

#include <algorithm>

namespace muster {
namespace {

// A member who serves, with its place in a camp.
struct Encamped {
    int index = 0;
    const Member& member;
    int troop = 0;
    double hurt = 0;  // the share of one creature's health that it has lost
};

std::vector<Encamped> encamped_in(const Campaign& campaign, const Scenario& camp) {
    const Armies& armies = campaign.armies();
    std::map<int, int> troops;
    int next = 0;
    for (const int member : members_in_camp(armies, camp.battle)) {
        troops[member] = next++;
    }
    const std::vector<Health> health = health_of(camp, camp.initial);
    std::vector<Encamped> all;
    for (const int index : armies.serving()) {
        const int troop = troops.at(index);
        all.push_back(
            {index, armies[index], troop, armies[index].standing() > 0 ? health[troop].lost : 0});
    }
    return all;
}

// Each `{name, text, ruleset}`, where the ruleset is null if it is the present one.
Json lasting_json(const Member& member, const Ruleset& rules) {
    Json all = Json::array();
    for (const Node& ruleset : member.condition.lasting.items) {
        for (const Node& value : ruleset.items) {
            const auto number = parse_number(value.text);
            if (number != 0 && value.text != "false" && member.condition.dead < member.count) {
                all.push_back(
                    {{"name", value.key},
                     {"text", number ? format_number(*number) : to_yaml_line(value)},
                     {"ruleset",
                      find_key(rules.layers, ruleset.key) < 0 ? Json(ruleset.key) : Json()}});
            }
        }
    }
    return all;
}

// "29% of health lost, hurt 5", with the ruleset's name where it is not the present one.
std::string wounds_text(const Encamped& one, const Ruleset& rules) {
    Names parts;
    if (one.hurt > 0) {
        parts.push_back(fmt::format("{} of health lost", percent(one.hurt, 0)));
    }
    for (const Json& wound : lasting_json(one.member, rules)) {
        parts.push_back(
            wound.value("name", "") + " " + wound.value("text", "") +
            (wound["ruleset"].is_null() ? "" : " (" + wound.value("ruleset", "") + ")"));
    }
    return join(parts, ", ");
}

// What `campaign change` can set, as it stands.
Json described_json(const Armies& armies, const Encamped& one, const Battle& camp) {
    const Troop& troop = camp.troops[one.troop];
    Json words = Json::object();
    for (const WordKind& kind : camp.vocabulary.kinds) {
        if (kind.describes_troops()) {
            words[kind.name] = camp.word(troop, kind.name);
        }
    }
    Names traits;
    std::ranges::transform(troop.traits, std::back_inserter(traits),
                           [&](int trait) { return camp.vocabulary.kind("traits").words[trait]; });
    Names leads;
    std::ranges::transform(one.member.leads, std::back_inserter(leads),
                           [&](int unit) { return armies[unit].name; });
    return {{"words", std::move(words)},
            {"level", troop.entry.find("level") != nullptr ? json_number(troop.level) : Json()},
            {"shield", troop.shield},
            {"traits", traits},
            {"leads", leads},
            {"with", one.member.with >= 0 ? Json(armies[one.member.with].name) : Json()},
            {"general", one.member.general}};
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

// As `show` gives them, but by faction and in whole men.
Json roster_json(const Campaign& campaign, const Scenario& camp) {
    Json shown = sheets_json(camp, false);
    Json units = Json::array();
    for (const Encamped& one : encamped_in(campaign, camp)) {
        const Member& member = one.member;
        units.emplace_back(std::move(shown["units"][one.troop]))
            .update({{"name", member.name},
                     {"label", campaign.armies().label(one.index)},
                     {"side", campaign.armies().factions()[member.faction].name},
                     {"standing", json_number(member.standing())},
                     {"wounded", json_number(member.condition.wounded)},
                     {"dead", json_number(member.condition.dead)},
                     {"hurt", json_number(one.hurt)},
                     {"lasting", lasting_json(member, camp.rules)},
                     {"stays_at_home", stays_at_home(camp.battle, camp.battle.troops[one.troop])},
                     {"described", described_json(campaign.armies(), one, camp.battle)},
                     {"record", record_json(member)}});
    }
    shown["units"] = std::move(units);
    return shown;
}

Json factions_json(const Campaign& campaign) {
    Json factions = Json::array();
    const Armies& armies = campaign.armies();
    for (int faction = 0; faction < std::ssize(armies.factions()); ++faction) {
        Condition losses;
        for (const Member& member : armies.members()) {
            if (member.is_serving() && member.faction == faction) {
                losses.wounded += member.condition.wounded;
                losses.dead += member.condition.dead;
            }
        }
        factions.push_back({{"name", armies.factions()[faction].name},
                            {"standing", json_number(campaign.annals().strengths.back()[faction])},
                            {"wounded", json_number(losses.wounded)},
                            {"dead", json_number(losses.dead)}});
    }
    return factions;
}

std::optional<double> worth_in(const Worths& worths, int member) {
    const auto found = worths.find(member);
    return found == worths.end() ? std::nullopt : std::optional(found->second);
}

std::string worth_text(std::optional<double> worth) {
    return worth ? format_number(*worth, *worth < 1 ? 2 : *worth < 10 ? 1 : 0) : "–";
}

Grid worth_grid(const Switch& change, const std::vector<Encamped>& all) {
    Grid grid{{"Unit", "Faction", change.before ? change.before->rules.name : "Before",
               change.after->rules.name, "Change"},
              "llr"};
    const Armies& armies = change.switched.armies();
    for (const Encamped& one : all) {
        const auto before = worth_in(change.worth_before, one.index);
        const auto after = worth_in(change.worth_after, one.index);
        if (!before && !after) {
            continue;
        }
        // The search is rough, and a smaller change may be chance.
        const double ratio = before && after ? *after / *before : 1;
        const bool stands_out = ratio > 4.0 / 3 || ratio < 0.75;
        grid.rows.push_back(
            {{one.member.name, tone_of_side(one.member.faction)},
             armies.factions()[one.member.faction].name,
             worth_text(before),
             worth_text(after),
             {stands_out ? "×" + worth_text(ratio) : "", ratio > 1 ? Tone::good : Tone::bad}});
    }
    return grid;
}

}  // namespace

Json campaign_json(const Campaign& campaign, const Scenario& camp) {
    const Annals& annals = campaign.annals();
    Json battles = Json::array();
    const std::set<int> kept = battles_kept(campaign);
    for (int battle = 1; battle <= std::ssize(annals.battles); ++battle) {
        battles.emplace_back(battle_json(campaign, battle))["can_replay"] = kept.contains(battle);
    }
    Json history = Json::array();
    for (const Node& entry : campaign.history()) {
        Json standing = Json::object();
        for (const Faction& faction : annals.armies.factions()) {
            const std::size_t index = standing.size();
            standing[faction.name] = json_number(annals.strengths[history.size() + 1][index]);
        }
        history.push_back({{"day", json_number(parse_number(entry.text_of("day")).value_or(0))},
                           {"text", summary_of(entry)},
                           {"entry", json_of(entry)},
                           {"standing", std::move(standing)}});
    }
    Json pending = Json::array();
    for (const Pending& battle : pending_for(campaign.file())) {
        pending.push_back(
            {{"battle", battle.battle},
             {"save", (campaign.file().parent_path() / battle.save).lexically_normal()}});
    }
    Names house_rules;
    std::ranges::transform(annals.house_rules, std::back_inserter(house_rules),
                           [](const Node& rules) { return rules.text_of("name"); });
    return {{"name", campaign.name()},
            {"version", campaign.version()},
            {"ruleset", camp.rules.name},
            {"ruleset_version", camp.rules.version.empty() ? Json() : Json(camp.rules.version)},
            {"options", json_of(annals.options)},
            {"house_rules", house_rules},
            {"troops", json_of(annals.armies.troops)},
            {"day", annals.day},
            {"factions", factions_json(campaign)},
            {"units", roster_json(campaign, camp)["units"]},
            {"battles", std::move(battles)},
            {"history", std::move(history)},
            {"pending", std::move(pending)},
            {"can_redo", !entry_to_redo(campaign).is_null()}};
}

Page campaign_page(const Campaign& campaign, const Scenario& camp, const std::string& news,
                   const std::vector<Event>& events) {
    const Annals& annals = campaign.annals();
    Page page{campaign.name(),
              fmt::format("{}: day {}, {} fought", camp.rules.title, annals.day,
                          counted(static_cast<double>(annals.battles.size()), "battle")),
              {},
              {{"unit", "side", "count", "standing", "wounded", "dead", "fled", "status", "hurt",
                "battles", "lost", "dealt"}}};
    if (!news.empty()) {
        page.add(Paragraph{news, Tone::strong});
    }
    if (!events.empty()) {
        page.add(narration_of(events, true));
    }
    Grid grid{{"Unit", "Faction", "Men", "Standing", "Wounded", "Dead", "Battles", "Lost", "Dealt",
               "Lasting"},
              "llrrrrrrrl"};
    for (const Encamped& one : encamped_in(campaign, camp)) {
        const Member& member = one.member;
        const std::string& faction = annals.armies.factions()[member.faction].name;
        const auto battles = static_cast<double>(member.record.size());
        grid.rows.push_back({{member.name, tone_of_side(member.faction)},
                             faction,
                             men_text(member.count),
                             men_text(member.standing()),
                             men_text(member.condition.wounded),
                             men_text(member.condition.dead),
                             men_text(battles),
                             men_text(member.lost_in_battle()),
                             men_text(member.dealt_in_battle()),
                             wounds_text(one, camp.rules)});
        page.data.push_back({member.name, faction, member.count, member.standing(),
                             member.condition.wounded, member.condition.dead, 0.0,
                             name_of(member.standing() > 0 ? Status::fighting : Status::destroyed),
                             one.hurt, battles, member.lost_in_battle(), member.dealt_in_battle()});
    }
    page.add(std::move(grid));
    return page;
}

Json switch_json(const Switch& change) {
    const Campaign& campaign = change.switched;
    Json worth = Json::array();
    for (const int member : campaign.armies().serving()) {
        const auto figure = [&](const Worths& worths) {
            const auto found = worth_in(worths, member);
            return found ? json_number(std::round(*found * 100) / 100) : Json();
        };
        worth.push_back({{"name", campaign.armies().label(member)},
                         {"before", figure(change.worth_before)},
                         {"after", figure(change.worth_after)}});
    }
    Json status = campaign_json(campaign, *change.after);
    status.update({{"switched", change.is_done},
                   {"before", change.before ? roster_json(campaign, *change.before) : Json()},
                   {"after", roster_json(campaign, *change.after)},
                   {"worth", std::move(worth)}});
    return status;
}

Page switch_page(const Switch& change) {
    const Scenario& after = *change.after;
    Page made{change.switched.name(), fmt::format("From {} to {}",
                                                  change.before ? change.before->rules.title
                                                                : "a ruleset that no longer loads",
                                                  after.rules.title)};
    const std::vector<Sheet> old_sheets =
        change.before ? sheets_of(*change.before, false) : std::vector<Sheet>();
    const std::vector<Sheet> sheets = sheets_of(after, false);
    const std::vector<Encamped> all = encamped_in(change.switched, after);
    for (const Encamped& one : all) {
        const Member& member = one.member;
        if (member.condition.dead == member.count) {
            continue;
        }
        Card card{
            {change.switched.armies().label(one.index), tone_of_side(member.faction)},
            fmt::format("{} standing, {} wounded and {} dead; {}", men_text(member.standing()),
                        men_text(member.condition.wounded), men_text(member.condition.dead),
                        description_of(after.battle, after.battle.troops[one.troop])),
            {},
            false};
        const auto add_row = [&](const char* heading, const std::string& text) {
            if (!text.empty()) {
                card.grid.rows.push_back({{heading, Tone::faint}, text});
            }
        };
        add_row("before", change.before ? sheet_text(old_sheets[one.troop]) : "");
        add_row("after", sheet_text(sheets[one.troop]));
        add_row("carried", join(after.carried[one.troop].sentences(), " "));
        add_row("kept", wounds_text(one, after.rules));
        made.add(std::move(card));
    }
    made.add(
        Paragraph{"* is stated. What is stated for another ruleset is kept for a return to it.",
                  Tone::faint});
    if (Grid grid = worth_grid(change, all); !grid.rows.empty()) {
        made.add(Heading{"What one of each is worth in plain men"});
        made.add(std::move(grid));
        made.add(Paragraph{"These are rough. Each fought unhurt and unled, from 100 m apart.",
                           Tone::faint});
    }
    made.add(Paragraph{change.is_done ? "The campaign has switched, and undo would take that back."
                                      : "Nothing has changed yet.",
                       Tone::strong});
    return made;
}

}  // namespace muster
