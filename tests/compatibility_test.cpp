// The two promises, against the files in fixtures/v1.
#include "input/yaml.hpp"
#include "support/desk.hpp"

#include <set>

namespace muster::tests {
namespace {

const Path fixtures = MUSTER_SOURCE "/tests/fixtures/v1";

void copy_fixtures_to(const Desk& desk) {
    copy(fixtures, desk.folder());
}

Node pinned(const char* section) {
    return *load_yaml(fixtures / "names.yaml").find(section);
}

void gather_members(const Json& json, const std::string& path, std::set<std::string>& found) {
    for (const auto& [key, value] : json.items()) {
        const std::string member = json.is_array() ? path : path + key + ".";
        found.insert(member);
        if (value.is_structured()) {
            gather_members(value, member, found);
        }
    }
}

// Each rule's name, and each of its steps' as RULE/STEP.
void gather_rules(const Json& rules, const std::string& owner, std::set<std::string>& found) {
    for (const Json& rule : rules) {
        const std::string name = rule["name"];
        found.insert(owner + name);
        gather_rules(rule.value("steps", Json::array()), owner.empty() ? name + "/" : owner, found);
    }
}

// At the pause before the round in which it was saved.
Json at_its_pause(const Desk& desk, const std::string& save) {
    const Json game = desk.json("play " + save);
    return game["prompt"]["kind"] == "pause" ? game : desk.json("play " + save, "undo\n");
}

void check_part(const Node& saved, const Json& part, const Json& unit) {
    for (const Node& cell : saved.items) {
        CAPTURE(cell.key);
        if (cell.key == "x" || cell.key == "y") {
            // Bodies are drawn apart from the points that they were.
            CHECK(number(part["at"][cell.key == "x" ? 0 : 1]) == Near{cell.as_number(), 45});
        } else if (cell.key == "standing") {
            CHECK(number(part["standing"]) == Near{cell.as_number(), 0.01});
        } else if (cell.key == "status") {
            CHECK(part["status"] == cell.text);
        } else if (unit["parts"] == 1 && unit["attributes"].value(cell.key, Json()).is_number()) {
            CHECK(number(unit["attributes"][cell.key]) == Near{cell.as_number(), 1e-6});
        }
    }
}

void check_men_and_places(const Node& state, const Json& game) {
    std::map<std::string, std::map<std::string, double>> losses;
    for (const Node& row : state.find("rows")->items) {
        const std::string name = row.text_of("row");
        const Json& parts = game["frame"]["parts"];
        const auto part = std::find_if(parts.begin(), parts.end(), [&](const Json& each) {
            return each["name"] == name || each["unit"] == name;
        });
        if (part == parts.end()) {
            continue;
        }
        CAPTURE(name);
        // A unit that has been split since is found by its first part.
        const Json& unit = named(game["units"], (*part)["unit"]);
        Json found = *part;
        if (found["name"] != name) {
            found["standing"] = unit["standing"];
        }
        check_part(*row.find("has"), found, unit);
        for (const char* key : {"wounded", "dead"}) {
            losses[(*part)["unit"]][key] += parse_number(row.find("has")->text_of(key)).value_or(0);
        }
    }
    CHECK(losses.size() == game["units"].size());
    for (const auto& [unit, kinds] : losses) {
        for (const auto& [kind, men] : kinds) {
            CHECK(number(named(game["units"], unit)[kind]) == Near{men, 1e-6});
        }
    }
}

void check_log(const Node& log, const Json& game) {
    Names saved;
    for (const Node& round : log.items) {
        if (round.find("round")->as_number() < game["prompt"]["round"]) {
            std::ranges::copy(split(trim(round.text_of("told")), '\n'), std::back_inserter(saved));
        }
    }
    Names told;
    for (const Json& event : game["events"]) {
        if (!event["text"].get<std::string>().empty()) {
            told.push_back(event["text"]);
        }
    }
    CHECK(!saved.empty());
    CHECK(told == saved);
}

}  // namespace

TEST_CASE("every flag of release 1.0 is still taken") {
    const Desk desk;
    for (const Node& command : pinned("flags").items) {
        const std::string help = desk.text(command.key + " --help");
        for (const std::string& flag : command.as_texts()) {
            CHECK(help == Holding{"--" + flag + " "});
        }
    }
}

TEST_CASE("every JSON member of release 1.0 is still given") {
    const Desk desk;
    for (const Node& command : pinned("json").items) {
        std::set<std::string> members;
        gather_members(desk.json(command.key), "", members);
        for (const std::string& member : command.as_texts()) {
            CHECK_MESSAGE(members.contains(member + "."), command.key, " lacks ", member);
        }
    }
}

TEST_CASE("every name that a house rule of release 1.0 could use is still there") {
    const Desk desk;
    for (const Node& ruleset : pinned("rulesets").items) {
        const Json rules = desk.json("rules " + ruleset.key);
        for (const Node& section : ruleset.items) {
            std::set<std::string> names;
            for (const std::string& key :
                 section.key == "steps" ? Names{"pipelines", "orders"} : Names{section.key}) {
                gather_rules(rules[key], "", names);
            }
            for (const std::string& name : section.as_texts()) {
                CHECK_MESSAGE(names.contains(name), ruleset.key, " ", section.key, " lack ", name);
            }
        }
    }
}

TEST_CASE("every key of format 1 is still read") {
    const Desk desk;
    copy_fixtures_to(desk);
    CHECK(desk.text("check every-key.example.yaml --ruleset every-key.ruleset.yaml") ==
          Holding{"8 checks"});
    CHECK(desk.json("run every-key.battle.yaml --seed 1")["units"].size() == 7);
}

TEST_CASE("version 1 saves open with their men and wounds and places and log and play out") {
    const Desk desk;
    copy_fixtures_to(desk);
    for (const std::string& system : systems()) {
        for (const std::string& file : {system + ".save.yaml", system + ".ford.save.yaml"}) {
            CAPTURE(file);
            const Node save = load_yaml(fixtures / file);
            const Node& start = *save.find("round_start");
            const Json game = at_its_pause(desk, file);
            CHECK(game["ruleset"] == system);
            CHECK(game["prompt"]["round"] == start.find("round")->as_number());
            check_men_and_places(*start.find("state"), game);
            check_log(*save.find("log"), game);

            const Json ended = desk.json("play " + file, "auto battle\n");
            CHECK(ended["end"] == "defeat");
            for (const Json& unit : game["units"]) {
                const Json& later = named(ended["units"], unit["name"]);
                CHECK(later["count"] == unit["count"]);
                CHECK(later["dead"] >= unit["dead"]);
            }
            CHECK(desk.json("play " + file)["units"] == ended["units"]);
        }
    }
}

TEST_CASE("a version 1 save keeps its reading of a number such as 12.000") {
    const Desk desk;
    copy_fixtures_to(desk);
    const Json guards = named(desk.json("play three-places.save.yaml")["units"], "1.000");
    CHECK(guards["count"] == 12);
    CHECK(guards["attributes"]["stride"] == 40);
}

TEST_CASE("version 1 campaigns open with their men and wounds and go on") {
    const Desk desk;
    copy_fixtures_to(desk);
    for (const std::string& system : systems()) {
        CAPTURE(system);
        const Json war = desk.json("campaign status " + system + ".campaign.yaml");
        CHECK(war["ruleset"] == system);
        CHECK(war["day"] == 2);
        CHECK(war["history"].size() == 5);
        CHECK(named(war["units"], "Knights")["count"] == 70);
        CHECK(named(war["units"], "Levy")["standing"] == 80);

        const std::string file = system + ".ford.campaign.yaml";
        const Node fought = load_yaml(fixtures / file).find("history")->items.back();
        const Json units = desk.json("campaign status " + file)["units"];
        for (const Node& kept : fought.find("units")->items) {
            CAPTURE(kept.key);
            const Json& unit = named(units, kept.key);
            const double wounded = parse_number(kept.text_of("wounded")).value_or(0);
            const bool is_scratched = unit["count"] == 1 && wounded > 0 && wounded < 1;
            CHECK(unit["wounded"] == (is_scratched ? 0 : std::round(wounded)));
            CHECK(unit["dead"] == std::round(parse_number(kept.text_of("dead")).value_or(0)));
            CHECK((!is_scratched || number(unit["hurt"]) == Near{wounded, 1e-6}));
            const Node none;
            for (const Node& wound :
                 (kept.find("lasting") ? *kept.find("lasting")->find(system) : none).items) {
                CHECK(number(unit["attributes"][wound.key]) == Near{wound.as_number(), 1e-6});
            }
        }
        CHECK(desk.json("campaign rest " + file + " --days 30")["day"] == 30);
        CHECK(desk.read(file).starts_with(read_text(fixtures / file)));
    }
}

TEST_CASE("a version 1 campaign's partly dead hero is whole, and its counts follow the top") {
    const Desk desk;
    copy_fixtures_to(desk);
    desk.write("war.yaml",
               desk.read("adnd.ford.campaign.yaml") +
                   "  - {day: 0, rested: 365, units: {Saul: {wounded: 0, dead: 0.44}}}\n");
    const Json saul = named(desk.json("campaign status war.yaml")["units"], "Saul");
    CHECK(saul["standing"] == 1);
    CHECK(saul["dead"] == 0);
    CHECK(saul["hurt"] == 0);
    // Ten knights were recruited to the first 60.
    desk.shell(
        "sed -i 's/name: Knights/name: Horse, was: Knights/; s/count: 60/count: 65/' "
        "adnd.campaign.yaml");
    const Json horse = named(desk.json("campaign status adnd.campaign.yaml")["units"], "Horse");
    CHECK(horse["count"] == 75);
    CHECK(horse["dead"] == 28);
}

TEST_CASE("a version 1 save of a campaign's battle keeps its men, and writes its losses back") {
    const Desk desk;
    copy_fixtures_to(desk);
    desk.write("b.yaml",
               "ruleset: adnd\nsides: [{name: A, units: [{name: Knights, count: 5}]},"
               " {name: B, units: [{name: Levy, count: 5}]}]");
    desk.text("play b.yaml --save g.yaml");
    // That release saved the whole roster, matched it by name alone, and fielded the whole men.
    desk.write("g.yaml", desk.read("g.yaml") + R"(
campaign:
  file: adnd.campaign.yaml
  id: game-1-2
  roster:
    sides:
      - {name: Chivalry, units: [{name: Knights, like: knights, count: 60}]}
      - {name: Yeomanry, units: [{name: Levy, like: peasant-levy, count: 80}]}
  units: {Knights: {wounded: 0, dead: 28.362221, count: 70}}
)");
    CHECK(desk.json("play g.yaml")["units"][0]["count"] == 41);
    CHECK(desk.text("play g.yaml", "gm damage Levy 80 30\n") == Holding{"The losses are written"});
    CHECK(named(desk.json("campaign status adnd.campaign.yaml")["units"], "Levy")["dead"] == 30);
}

}  // namespace muster::tests
