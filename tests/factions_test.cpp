// A campaign's roster: its factions, the commands that change it, and how it takes the field.
#include "support/desk.hpp"

namespace muster::tests {
namespace {

// Under a ruleset that loads quickly.
const char* const two_factions = R"(
ruleset: fortune
sides:
  - name: Duchy
    units:
      - {name: Guards, count: 100, armor: mail, starts: {wounded: 10, dead: 20}}
      - {name: Archers, count: 40, missile: longbow}
    heroes: [{name: Ann, level: 5, leads: Guards, general: true}]
  - name: Orcs
    units: [{name: Warband, like: orc, count: 60, copies: 2}]
)";

struct War : Desk {
    War() {
        write("first.yaml", two_factions);
        text("campaign new war.yaml --from first.yaml");
    }

    Json does(const std::string& command, const std::string& flags = {}) const {
        return json(fmt::format("campaign {} war.yaml {}", command, flags));
    }

    // The warnings, with what takes the field kept in `units`.
    std::string fields(const std::string& sides) {
        write("b.yaml", "sides: " + sides);
        const Ran ran = shell("muster show b.yaml --campaign war.yaml --format json");
        units = ran.status == 0 ? Json::parse(ran.out)["units"] : Json();
        return ran.err;
    }

    Json units;
};

std::array<double, 3> men_in(const Json& unit) {
    return {number(unit["standing"]), number(unit["wounded"]), number(unit["dead"])};
}

}  // namespace

TEST_CASE("an enemy's unit with the name of one of ours does not take our men") {
    War war;
    CHECK(war.fields("[{name: Duchy, units: [{name: Archers}]}, {name: Bandits, units: [{name: "
                     "Guards, count: 7}]}]") ==
          Holding{"\"Guards\" is not in the campaign's roster for Bandits"});
    CHECK(named(war.units, "Guards")["count"] == 7);
    war.does("fight", "b.yaml --seed 1");
    CHECK(men_in(named(war.does("status")["units"], "Guards")) == std::array{70.0, 10.0, 20.0});
    CHECK(war.fields("[{name: Duchy}, {name: Orcs, units: [{name: Guards}]}]") ==
          Holding{"has no \"count\""});
}

TEST_CASE("two factions may each have a unit of one name") {
    War war;
    war.does("recruit", "--unit Archers --side Orcs --like archers --count 15");
    CHECK(war.refusal("campaign disband war.yaml --unit Archers") ==
          Holding{"write \"Archers (Duchy)\" or \"Archers (Orcs)\""});
    war.does("recruit", "--unit Archers --side Orcs --count 5");
    war.fields(
        "[{name: Duchy, units: [{name: Archers, orders: [{do: shoot, target: Archers}]}]},"
        " {name: Orcs, units: [{name: Archers}]}]");
    CHECK(named(war.units, "Archers (Duchy)")["count"] == 40);
    CHECK(named(war.units, "Archers (Orcs)")["count"] == 20);
    const Json fought = war.does("fight", "b.yaml --seed 1")["units"];
    for (const Json& unit : Json(war.does("status")["units"])) {
        if (unit["name"] == "Archers") {
            CHECK(men_in(unit) == men_in(named(fought, unit["label"])));
        }
    }
}

TEST_CASE("a smaller count is a detachment, and what the roster overrules is told") {
    War war;
    const std::string told = war.fields(
        "[{name: Duchy, units: [{name: Guards, count: 30, armor: mail, training: elite}]}, {name: "
        "Orcs}]");
    CHECK(told == Holding{"30 of the 70 in \"Guards\" fight as a detachment"});
    CHECK(told == Holding{"fights with the roster's training, and not this battle's"});
    CHECK(war.units[0]["description"] == "sword, mail armor");
    const auto [standing, wounded, dead] = men_in(war.does("fight", "b.yaml --seed 1")["units"][0]);
    REQUIRE(standing + wounded + dead == 30);
    CHECK(men_in(war.does("status")["units"][0]) ==
          std::array{40 + standing, 10 + wounded, 20 + dead});
    CHECK(war.fields("[{name: Duchy, units: [{name: Guards, oders: [hold]}]}, {name: Orcs}]") ==
          Holding{"did you mean \"orders\"?"});
}

TEST_CASE("whole factions take the field as allies, under their own heroes") {
    War war;
    CHECK(war.does("recruit", "--unit Rangers --side Elves --like rangers --count 25")["factions"]
              .size() == 3);
    war.does("recruit", "--unit Keep --side Elves --count 5 --with structure=wall");
    CHECK(war.fields("[{name: League, factions: [Duchy, Elves]}, {name: Orcs}]").empty());
    Names fielded;
    for (const Json& unit : war.units) {
        fielded.push_back(
            fmt::format("{} {}", unit["name"].get<std::string>(), number(unit["count"])));
    }
    CHECK(fielded ==
          Names{"Guards 70", "Archers 40", "Rangers 25", "Ann 1", "Warband 1 60", "Warband 2 60"});
    CHECK(war.text("show b.yaml --campaign war.yaml") == Holding{"leads Guards; general"});
    war.fields(
        "[{name: Duchy, units: [{name: Guards}, {name: Rangers}]}, {name: Orcs, units: [{name: "
        "Warband}]}]");
    CHECK(war.units.size() == 4);
    CHECK(war.fields("[{name: Duchy}, {name: Rebels, factions: [Duchy]}]") ==
          Holding{"cannot be on both sides"});
    CHECK(war.fields("[{name: Duchy}, {name: Orks}]") == Holding{"did you mean \"Orcs\"?"});
}

TEST_CASE("units are changed and split and merged and transferred and disbanded") {
    War war;
    const Json promoted =
        war.does("change", "--unit Guards --set training=veteran --set armor= --set name=Old");
    CHECK(promoted["units"][0]["description"] == "veteran, sword");
    CHECK(men_in(named(promoted["units"], "Old")) == std::array{70.0, 10.0, 20.0});
    const Json split = war.does("split", "--unit Old --count 25 --as Young")["units"];
    CHECK(men_in(named(split, "Old")) == std::array{45.0, 10.0, 20.0});
    CHECK(men_in(named(split, "Young")) == std::array{25.0, 0.0, 0.0});
    CHECK(named(split, "Young")["description"] == "veteran, sword");
    CHECK(men_in(named(war.does("merge", "--unit Old --into Archers")["units"], "Archers")) ==
          std::array{85.0, 10.0, 20.0});
    CHECK(named(war.does("transfer", "--unit Young --side Orcs")["units"], "Young")["side"] ==
          "Orcs");
    const Json left = war.does("disband", "--unit 'Warband 2'");
    CHECK(left["factions"][1]["standing"] == 85);
    CHECK(left["history"].size() == 5);
    // The first battle's file still serves, and brings nobody back.
    const Ran again = war.shell("muster show first.yaml --campaign war.yaml --format json");
    CHECK(again.err == Holding{"it has been merged into \"Archers\""});
    CHECK(Json::parse(again.out)["units"].size() == 3);
    CHECK(
        war.fields(
            "[{name: Duchy, units: [{name: Archers}, {name: Young, count: 25}]}, {name: Orcs}]") ==
        Holding{"it has gone over to Orcs"});
    CHECK(named(war.units, "Young (Orcs)")["side"] == "Orcs");
    CHECK(war.units.size() == 3);
}

TEST_CASE("a change to the roster that makes no sense is refused") {
    const War war;
    const std::string fresh = war.read("war.yaml");
    for (const auto& [command, error] : std::vector<std::pair<std::string, std::string>>{
             {"change war.yaml --unit Guards --set count=5", "not part of a description"},
             {"change war.yaml --unit Guards --set armor=plat", "did you mean \"plate\"?"},
             {"change war.yaml --unit Guards --set name=Archers", "already"},
             {"change war.yaml --unit Ann --set leads=Warband", "Duchy has no unit"},
             {"change war.yaml --unit Guards --set stats.fortune.wrong=1",
              "unknown fortune attribute"},
             {"merge war.yaml --unit Guards --into Guards", "itself"},
             {"merge war.yaml --unit Guards --into 'Warband 1'", "different factions"},
             {"merge war.yaml --unit Ann --into Guards", "is a hero"},
             {"split war.yaml --unit Guards --count 71 --as B", "has 70 standing"},
             {"split war.yaml --unit Archers --count 40 --as B", "some must stay"},
             {"transfer war.yaml --unit Guards --side Orks", "did you mean \"Orcs\"?"},
             {"disband war.yaml --unit Warband", "name one of the copies"},
             {"recruit war.yaml --unit B --side Orcs --like ork --count 5",
              "did you mean \"orc\"?"},
             {"rest war.yaml --version 7", "has changed since version 7"},
             {"redo war.yaml", "nothing to redo"}}) {
        CHECK(war.refusal("campaign " + command) == Holding{error});
    }
    CHECK(war.read("war.yaml") == fresh);
}

TEST_CASE("a unit that is renamed or deleted or recounted at the top keeps the campaign open") {
    const War war;
    const Json fought = war.does("fight", "first.yaml --seed 1")["units"];
    war.does("recruit", "--unit Archers --count 10");
    war.does("split", "--unit Archers --count 5 --as Scouts");
    const Json before = war.does("status")["units"];
    REQUIRE(before[0]["dead"] > 20);
    war.shell(
        "sed -i '1,/^history/{s/name: Guards/name: Household/; s/name: Duchy/name: Realm/; "
        "s/count: 40/count: 45/}' war.yaml");
    const Json renamed = war.does("status");
    CHECK(renamed["factions"].size() == 2);
    CHECK(men_in(named(renamed["units"], "Household")) == men_in(before[0]));
    CHECK(named(renamed["units"], "Archers")["count"] == 45 + 10 - 5);
    war.does("rest");
    war.shell(
        "sed -i '1,/^history/{/name: Archers/d; s/name: Household/name: Lifeguards/}' war.yaml");
    CHECK(war.shell("muster campaign status war.yaml").err ==
          Holding{"\"Archers\" is no longer at the top"});
    const Json shorter = war.does("status")["units"];
    CHECK(named(shorter, "Lifeguards")["dead"] == before[0]["dead"]);
    CHECK(named(shorter, "Scouts")["description"] == "sword, longbow");
}

TEST_CASE("slow: each command on a battle can use a campaign's army, and changes nothing") {
    War war;
    const std::string fresh = war.read("war.yaml");
    war.fields("[{name: Duchy}, {name: Orcs}]");
    const std::string battle = " b.yaml --campaign war.yaml --seed 1";
    CHECK(war.json("run" + battle)["units"] ==
          war.does("fight", "b.yaml --seed 1 --dry-run")["units"]);
    CHECK(war.json("run" + battle + " --set Guards.count=500")["units"][0]["count"] == 500);
    const std::string few = battle + " --trials 10 --ruleset fortune";
    CHECK(war.text("odds" + few) == Holding{"Duchy"});
    CHECK(war.json("compare" + few + " --ruleset fangs")["results"].size() == 2);
    CHECK(war.text("why" + few) == Holding{"Warband"});
    CHECK(war.text("balance" + few + " --unit Warband") == Holding{"Warband"});
    CHECK(war.json("advise" + few + " --side Orcs")["results"][0]["side"] == "Orcs");
    CHECK(war.read("war.yaml") == fresh);
    CHECK(war.refusal("matrix first.yaml --campaign war.yaml", 2) == Holding{"--campaign"});
}

TEST_CASE("the chronicle has each battle and each unit's record and each faction's strength") {
    const War war;
    war.does("change", "--unit Archers --set 'name=<b>*Bows*'");
    const Json fought = war.does("fight", "first.yaml --seed 1");
    const Json status = war.does("status");
    const auto [standing, wounded, dead] = men_in(named(fought["units"], "Guards"));
    CHECK(status["units"][0]["record"]["battles"] == 1);
    CHECK(status["units"][0]["record"]["lost"] == wounded + dead);
    std::map<std::string, std::array<double, 2>> lost_and_dealt;
    for (const Json& unit : status["battles"][0]["units"]) {
        lost_and_dealt[unit["side"]][0] += number(unit["wounded"]) + number(unit["dead"]);
        lost_and_dealt[unit["side"]][1] += number(unit["dealt"]);
    }
    CHECK(lost_and_dealt["Duchy"][1] == Near{lost_and_dealt["Orcs"][0], 1.5});
    CHECK(status["history"][1]["standing"]["Orcs"] == 120 - lost_and_dealt["Orcs"][0]);
    CHECK(status["version"] == fought["version"]);
    war.does("rest", "--version " + fought["version"].get<std::string>());
    CHECK(war.text("campaign history war.yaml --battle 1") ==
          Holding{status["battles"][0]["summary"][0]});
    CHECK(war.refusal("campaign history war.yaml --battle 2") == Holding{"has had 1 battle"});
    const std::string html = war.text("campaign history war.yaml --format html");
    CHECK(html == Holding{"<svg"});
    CHECK(html.find("<b>*") == std::string::npos);
    CHECK(war.text("campaign history war.yaml --format markdown") ==
          Holding{"| 0 | The campaign began. | 111 | 120 |"});
}

TEST_CASE("a long history is read whole, and a fault in it is found at its line") {
    const War war;
    std::string text = war.read("war.yaml");
    for (int day = 0; day < 4000; ++day) {
        text += fmt::format("  - day: {}\n    recruited: Archers\n    men: 1\n", day);
    }
    war.write("war.yaml", text);
    CHECK(named(war.does("undo")["units"], "Archers")["count"] == 40 + 3999);
    war.write("war.yaml", text + "  - rested: never\n");
    CHECK(war.refusal("campaign status war.yaml") ==
          Holding{fmt::format("war.yaml:{}:13:", std::ranges::count(text, '\n') + 1)});
}

}  // namespace muster::tests
