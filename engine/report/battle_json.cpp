// JSON about one battle, and the parts that all documents share.
#include "analysis/sheets.hpp"
#include "analysis/story.hpp"
#include "machine/judging.hpp"
#include "report/carried_report.hpp"
#include "report/json.hpp"

#include <algorithm>

namespace muster {
namespace {

Json pair_of(Point point) {
    return Json::array({json_number(point.x), json_number(point.y)});
}

Json rolls_json(const std::vector<Roll>& rolls) {
    Json list = Json::array();
    for (const Roll& roll : rolls) {
        list.push_back({{"dice", roll.dice},
                        {"faces", roll.faces},
                        {"total", json_number(roll.total)},
                        {"typed", roll.typed}});
    }
    return list;
}

Json name_or_null(const std::string& name) {
    return name.empty() ? Json() : Json(name);
}

Json side_or_null(const Scenario& scenario, int side) {
    return side < 0 ? Json() : Json(scenario.battle.sides[side].name);
}

// Asked of the ground, as a ruleset may give a kind a pace of its own.
bool is_impassable(const Scenario& scenario, const Place& place) {
    const std::string& kind = scenario.battle.vocabulary.kind("terrain").words[place.terrain];
    return std::ranges::any_of(scenario.ground.patches(), [&](const Patch& patch) {
        return patch.blocks(false) && scenario.values.spelling(patch.kind) == kind;
    });
}

}  // namespace

Json document_of(const Json& members) {
    Json document{{"muster", 1}};
    document.update(members);
    return document;
}

std::string to_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json json_number(double value) {
    constexpr double exact_up_to = 9e15;
    return value == std::floor(value) && std::abs(value) < exact_up_to
               ? Json(static_cast<std::int64_t>(value))
               : Json(value);
}

Json json_of(const Node& node) {
    if (node.is_scalar()) {
        const auto number = parse_number(node.text);
        return node.quoted                                        ? Json(node.text)
               : number && format_number(*number, 9) == node.text ? json_number(*number)
               : node.text == "true" || node.text == "false"      ? Json(node.text == "true")
                                                                  : Json(node.text);
    }
    Json json = node.is_map() ? Json::object() : node.is_list() ? Json::array() : Json();
    for (const Node& item : node.items) {
        (node.is_map() ? json[item.key] : json.emplace_back()) = json_of(item);
    }
    return json;
}

Json json_of(const Shown& value) {
    switch (value.type) {
        case Type::boolean:
            return value.number != 0;
        case Type::unit:
            return value.number == 0 ? Json() : Json(value.text);
        case Type::word:
        case Type::dice:
            return value.text;
        case Type::words:
            return value.words;
        case Type::map: {
            Json map = Json::object();
            for (std::size_t index = 0; index < value.words.size(); ++index) {
                map[value.words[index]] = json_number(value.entries[index].second);
            }
            return map;
        }
        default:
            return json_number(value.number);
    }
}

Json by_name(const std::vector<Shown>& values) {
    Json map = Json::object();
    for (const Shown& value : values) {
        map[value.name] = json_of(value);
    }
    return map;
}

Json json_of(const std::vector<Note>& notes) {
    Json list = Json::array();
    for (const Note& note : notes) {
        list.push_back({{"kind", note.kind}, {"text", note.text}});
    }
    return list;
}

Json json_of(const std::vector<Diagnostic>& problems) {
    Json list = Json::array();
    for (const Diagnostic& problem : problems) {
        list.push_back({{"source", problem.where.source ? *problem.where.source : ""},
                        {"line", problem.where.line},
                        {"column", problem.where.column},
                        {"message", problem.message},
                        {"text", problem.text()}});
    }
    return list;
}

Json json_of(const Frame& frame, const Scenario& scenario) {
    Json parts = Json::array();
    for (const Counter& counter : frame.counters) {
        const RowInfo& row = scenario.rows[counter.row];
        const Troop& troop = scenario.battle.troops[row.troop];
        parts.push_back(
            {{"name", row.name},
             {"unit", troop.name},
             {"side", side_or_null(scenario, troop.side)},
             {"hero", troop.hero},
             {"at", pair_of(counter.at)},
             {"facing", pair_of(counter.facing)},
             {"front", json_number(counter.front)},
             {"depth", json_number(counter.depth)},
             {"count", json_number(counter.count)},
             {"standing", json_number(counter.standing)},
             {"status", name_of(counter.status)},
             {"hidden", counter.hidden},
             {"joined", counter.joined},
             {"ensign", scenario.rows[counter.ensign].name},
             {"mounted", scenario.battle.word(troop, "mount") != "none"},
             {"inside",
              counter.inside != row::nobody ? Json(scenario.rows[counter.inside].name) : Json()},
             {"structure", scenario.battle.is_structure(troop)
                               ? Json(scenario.battle.word(troop, "structure"))
                               : Json()},
             {"flies", scenario.footprint(counter.row).flies}});
    }
    Json holders = Json::object();
    for (std::size_t place = 0; place < frame.holders.size(); ++place) {
        if (scenario.battle.places[place].kind == Place::Kind::objective) {
            holders[scenario.battle.places[place].name] =
                side_or_null(scenario, frame.holders[place]);
        }
    }
    return {{"round", frame.round},
            {"seconds", json_number(frame.seconds)},
            {"parts", std::move(parts)},
            {"holders", std::move(holders)}};
}

Json field_json(const Scenario& scenario) {
    Json terrain = Json::array();
    Json objectives = Json::array();
    for (const Place& place : scenario.battle.places) {
        const Point corner = place.centre - place.size * 0.5;
        if (place.kind == Place::Kind::terrain) {
            terrain.push_back(
                {{"name", place.name},
                 {"kind", scenario.battle.vocabulary.kind("terrain").words[place.terrain]},
                 {"area",
                  {json_number(corner.x), json_number(corner.y), json_number(place.size.x),
                   json_number(place.size.y)}},
                 {"grade", json_number(place.grade)},
                 {"impassable", is_impassable(scenario, place)}});
        } else if (place.kind == Place::Kind::objective) {
            objectives.push_back({{"name", place.name}, {"at", pair_of(place.centre)}});
        }
    }
    return {{"size", pair_of(scenario.field)},
            {"square", scenario.rules.square > 0 ? json_number(scenario.rules.square) : Json()},
            {"sides", Json::array({scenario.battle.sides[0].name, scenario.battle.sides[1].name})},
            {"terrain", std::move(terrain)},
            {"objectives", std::move(objectives)}};
}

Json events_json(std::span<const Event> events, bool explained) {
    Json list = Json::array();
    for (const Event& event : events) {
        if (!explained && event.text.empty() && event.rolls.empty()) {
            continue;
        }
        Json modifiers = Json::object();
        for (const auto& [name, amount] : event.modifiers) {
            modifiers[name] = json_number(modifiers.value(name, 0.0) + amount);
        }
        list.push_back({{"round", event.round},
                        {"seconds", json_number(event.seconds)},
                        {"step", event.step},
                        {"actor", name_or_null(event.actor)},
                        {"target", name_or_null(event.target)},
                        {"text", event.text},
                        {"rolls", rolls_json(event.rolls)},
                        {"modifiers", std::move(modifiers)},
                        {"inputs", by_name(event.inputs)},
                        {"values", by_name(event.values)}});
        if (!event.log.empty()) {
            list.back()["log"] = event.log;
        }
    }
    return list;
}

Json units_json(const Scenario& scenario, const State& state, const Values& values) {
    Json units = Json::array();
    for (const Troop& troop : scenario.battle.troops) {
        const auto index = static_cast<int>(units.size());
        const int row = scenario.parts[index].first;
        const Strength left = strength_of(scenario, state, index);
        const auto cell = [&](int slot) { return json_number(scenario.at(state, row, slot)); };
        units.push_back(
            {{"name", troop.name},
             {"side", side_or_null(scenario, troop.side)},
             {"hero", troop.hero},
             {"count", json_number(left.count)},
             {"standing", json_number(left.standing)},
             {"wounded", json_number(left.wounded)},
             {"dead", json_number(left.dead)},
             {"fled", json_number(left.fled)},
             {"status", name_of(left.status == Status::waiting || left.status == Status::withdrawn
                                    ? Status::fighting
                                    : left.status)},
             {"withdrawn", left.status == Status::withdrawn},
             {"waiting", left.status == Status::waiting},
             {"parts", cell(slot::parts)},
             {"x", cell(slot::x)},
             {"y", cell(slot::y)},
             {"facing_x", cell(slot::facing_x)},
             {"facing_y", cell(slot::facing_y)},
             {"attributes", by_name(attributes_of(scenario, state, values, row))}});
    }
    return units;
}

Json verdict_json(const Scenario& scenario, const State& state, const Verdict& verdict) {
    return {{"winner", side_or_null(scenario, verdict.winner)},
            {"end",
             verdict.end == End::none ? Json() : Json(end_names()[static_cast<int>(verdict.end)])},
            {"rounds", json_number(scenario.at(state, row::battle, slot::round))},
            {"seconds", json_number(scenario.at(state, row::battle, slot::seconds))}};
}

Json sheets_json(const Scenario& scenario, bool explained) {
    Json units = units_json(scenario, scenario.initial, scenario.values);
    std::size_t index = 0;
    for (const Sheet& sheet : sheets_of(scenario, explained)) {
        Json& unit = units[index];
        unit["inferred"] = json_of(scenario.carried[index]);
        const Troop& troop = scenario.battle.troops[index++];
        unit["description"] = description_of(scenario.battle, troop);
        unit["cost"] = troop.cost ? json_number(*troop.cost) : Json();
        Json& lines = unit["sheet"] = Json::array();
        for (const SheetLine& line : sheet) {
            if (line.listed) {
                lines.push_back({{"name", line.value.name},
                                 {"text", line.value.text},
                                 {"stated", line.stated}});
            }
            if (line.listed && explained) {
                lines.back().update({{"about", one_line(line.attribute->origin.about)},
                                     {"formula", one_line(topmost(line.attribute->value).text)},
                                     {"inputs", by_name(line.inputs)}});
            }
        }
    }
    Json sides = Json::array();
    for (int side = 0; side < 2; ++side) {
        const auto cost = scenario.battle.cost_of_side(side);
        sides.push_back({{"name", scenario.battle.sides[side].name},
                         {"cost", cost ? json_number(*cost) : Json()}});
    }
    return {{"ruleset", scenario.rules.name},
            {"name", scenario.battle.name},
            {"sides", std::move(sides)},
            {"units", std::move(units)},
            {"field", field_json(scenario)},
            {"frame", json_of(frame_of(scenario, scenario.initial), scenario)},
            {"notes", json_of(scenario.notes)}};
}

Json account_json(const Account& account, bool explained) {
    const Scenario& scenario = *account.scenario;
    Json json{{"ruleset", scenario.rules.name},
              {"name", scenario.battle.name},
              {"seed", account.luck.typed ? Json() : Json(account.luck.seed)},
              {"trial", account.luck.trial}};
    if (account.verdict.end != End::none) {
        json.update(verdict_json(scenario, account.state, account.verdict));
        json["summary"] = story_of(scenario, account.state, account.verdict, account.events);
    }
    json["units"] = units_json(scenario, account.state, account.values);
    json["events"] = events_json(account.events, explained);
    json["notes"] = json_of(scenario.notes);
    if (!account.frames.empty()) {
        json["field"] = field_json(scenario);
    }
    for (const Frame& frame : account.frames) {
        json["frames"].push_back(json_of(frame, scenario));
    }
    return json;
}

Json roll_json(const Rolled& rolled, const Luck& luck) {
    std::vector<int> faces;
    for (const Roll& roll : rolled.rolls) {
        std::ranges::copy(roll.faces, std::back_inserter(faces));
    }
    return {{"dice", rolled.dice},
            {"total", json_of(rolled.total)},
            {"faces", faces},
            {"seed", luck.typed ? Json() : Json(luck.seed)}};
}

}  // namespace muster
