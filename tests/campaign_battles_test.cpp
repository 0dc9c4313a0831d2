// How a campaign is founded, and how its battles are planned, recorded and told again.
#include "support/desk.hpp"

namespace muster::tests {
namespace {

const char* const border = R"(
name: Border
ruleset: fangs
field: {gap: 100}
words: {weapon: {glaive: {counts_as: polearm}}}
sides:
  - name: Town
    units:
      - {name: Archers, like: archers, count: 20, armor: mail, stats: {fangs: {tactics: 15}}}
      - {name: Watch, like: Archers, count: 30, weapon: glaive}
      - {name: Levy, count: 25, copies: 2, training: green}
      - {name: Gate, structure: gate, count: 5}
    heroes:
      - {name: Ann, level: 6, leads: [Archers, Levy], general: true}
  - name: Wilds
    units: [{name: Orcs, like: orc, count: 70}]
)";

void found(const Desk& desk, const std::string& flags = "") {
    desk.write("b.yaml", border);
    desk.text("campaign new war.yaml --from b.yaml " + flags);
}

Names names_in(const Json& units) {
    Names names;
    for (const Json& unit : units) {
        names.push_back(unit["name"]);
    }
    return names;
}

}  // namespace

TEST_CASE("a campaign begins without a unit that another is like") {
    const Desk desk;
    found(desk, "--without Archers");
    const Json units = desk.json("campaign status war.yaml")["units"];
    CHECK(names_in(units) == Names{"Watch", "Levy 1", "Levy 2", "Gate", "Ann", "Orcs"});
    CHECK(named(units, "Watch")["sheet"] ==
          named(desk.json("show b.yaml")["units"], "Watch")["sheet"]);
    CHECK(named(units, "Watch")["described"]["words"]["armor"] == "mail");
    CHECK(named(units, "Ann")["described"]["leads"] == Json{"Levy 1", "Levy 2"});
    CHECK(desk.shell("muster campaign status war.yaml").err.empty());
}

TEST_CASE("a campaign begins without one of several copies") {
    const Desk desk;
    found(desk, "--without \"Levy 1\"");
    const Json units = desk.json("campaign status war.yaml")["units"];
    CHECK(names_in(units) == Names{"Archers", "Watch", "Levy 2", "Gate", "Ann", "Orcs"});
    CHECK(named(units, "Ann")["described"]["leads"] == Json{"Archers", "Levy 2"});
}

TEST_CASE("a campaign's results give their ruleset's version") {
    const Desk desk;
    desk.write("ours.yaml", "{name: ours, version: '2.1', extends: fangs}");
    found(desk, "--ruleset ./ours.yaml");
    for (const char* command :
         {"status war.yaml", "fight war.yaml b.yaml", "rest war.yaml", "replay war.yaml"}) {
        CHECK(desk.json(std::string("campaign ") + command)["ruleset_version"] == "2.1");
    }
}

TEST_CASE("a planned battle of two factions is the one that names only them") {
    for (const std::string& system : systems()) {
        CAPTURE(system);
        const Desk desk;
        found(desk, "--ruleset " + system);
        desk.text(
            "campaign fight war.yaml b.yaml --seed 1 --set field.gap=0 --without Gate --rounds 2");
        desk.text("campaign recruit war.yaml --unit Wolves --side Wilds --count 30");
        desk.text("campaign plan war.yaml --side Town --against Wilds --save plan.yaml");
        desk.write("bare.yaml", "{field: {gap: 100}, sides: [{name: Town}, {name: Wilds}]}");
        const std::string flags = " --campaign war.yaml --seed 3 --rounds 30";
        CHECK(desk.json("run plan.yaml" + flags)["units"] ==
              desk.json("run bare.yaml" + flags)["units"]);
        CHECK(desk.shell("muster show plan.yaml --campaign war.yaml").err.find("roster") ==
              std::string::npos);
        CHECK(desk.json("show plan.yaml")["ruleset"] == system);
    }
}

TEST_CASE("a planned battle takes a hero's wounds from the day on which it is fought") {
    const Desk desk;
    found(desk);
    desk.text("play b.yaml --campaign war.yaml", "gm add Ann hurt 5\ngm rout Orcs\n");
    desk.text("campaign plan war.yaml --side Town --against Wilds --save plan.yaml");
    const auto hurt = [&] {
        return named(desk.json("show plan.yaml --campaign war.yaml")["units"],
                     "Ann")["attributes"]["hurt"];
    };
    CHECK(hurt() == 5);
    desk.text("campaign rest war.yaml --days 100");
    CHECK(hurt() == 0);
}

TEST_CASE("an enemy from another battle stays a stranger, whatever it is called") {
    const Desk desk;
    found(desk);
    desk.text("campaign recruit war.yaml --unit Rangers --side Elves --like rangers --count 10");
    desk.text(
        "campaign plan war.yaml --side Wilds --unit Orcs --unit Rangers --from b.yaml --against "
        "Town --save plan.yaml");
    const Json planned = desk.json("show plan.yaml --campaign war.yaml")["units"];
    const Json written = desk.json("show b.yaml")["units"];
    for (const std::string name : {"Archers", "Watch", "Levy 2", "Ann"}) {
        CHECK(named(planned, name + " (Town 2)")["sheet"] == named(written, name)["sheet"]);
    }
    const Json fought = desk.json("campaign fight war.yaml plan.yaml --seed 1")["units"];
    const Json war = desk.json("campaign status war.yaml");
    CHECK(names_in(war["battles"][0]["units"]) == Names{"Orcs", "Rangers"});
    CHECK(named(war["units"], "Watch")["standing"] == 30);
    for (const char* key : {"wounded", "dead", "fled"}) {
        CHECK(named(war["battles"][0]["others"], "Levy 1 (Town 2)")[key] ==
              named(fought, "Levy 1 (Town 2)")[key]);
    }
}

TEST_CASE("an enemy of troop types is not taken for a unit of that name") {
    const Desk desk;
    found(desk);
    const std::string plan = "campaign plan war.yaml --side Town --against Bandits --troops ";
    desk.text(plan + "Archers=12 --troops orc=7 --troops orc=8 --save plan.yaml");
    const Json units = desk.json("show plan.yaml --campaign war.yaml")["units"];
    CHECK(named(units, "Archers (Bandits)")["description"].get<std::string>().find("mail") ==
          std::string::npos);
    CHECK(named(units, "Orc 2")["count"] == 8);
    CHECK(desk.text(plan + "Archers=12 --troops orc=7 --troops orc=8") == desk.read("plan.yaml"));
    CHECK(desk.refusal(plan + "orc") == Holding{"write TYPE=COUNT"});
    CHECK(desk.refusal(plan + "orc=0") == Holding{"--troops"});
    CHECK(desk.refusal(plan + "orc=5 --save plan.yaml") == Holding{"exists"});
}

TEST_CASE("the roster tells how many fled in each unit's last battle") {
    const Desk desk;
    found(desk);
    desk.text("play b.yaml --campaign war.yaml", "gm rout Orcs\n");
    const Json units = desk.json("campaign status war.yaml")["units"];
    CHECK(named(units, "Orcs")["record"]["fled"] == 70);
    CHECK(named(units, "Orcs")["standing"] == 70);
    CHECK(named(units, "Watch")["record"]["fled"] == 0);
}

TEST_CASE("a past battle is told again as it was, or not at all") {
    const Desk desk;
    found(desk);
    const Json first = desk.json("campaign fight war.yaml b.yaml --seed 4 --trial 2");
    desk.text("campaign change war.yaml --unit Watch --set training=elite");
    desk.text("campaign switch war.yaml --ruleset earthdawn --trials 0");
    desk.write("b.yaml", "");
    CHECK(desk.json("campaign status war.yaml")["battles"][0]["can_replay"] == true);
    CHECK(desk.json("campaign replay war.yaml")["events"] == first["events"]);
    CHECK(desk.refusal("campaign replay war.yaml --number 2") == Holding{"has had 1 battle"});

    desk.shell("sed -i 's/count: 70/count: 7/' .war.yaml.fought");
    CHECK(desk.refusal("campaign replay war.yaml") == Holding{"would no longer end as it did"});
    desk.shell("rm .war.yaml.fought");
    CHECK(desk.json("campaign status war.yaml")["battles"][0]["can_replay"] == false);
    CHECK(desk.refusal("campaign replay war.yaml") == Holding{"is not kept"});
}

TEST_CASE("a campaign lists its own games, and what has become of each") {
    const Desk desk;
    found(desk);
    desk.text("campaign new other.yaml --from b.yaml");
    desk.shell("mkdir games");
    desk.text("play b.yaml --campaign other.yaml --save other.save.yaml");
    desk.text("play b.yaml --campaign war.yaml --save a.yaml");
    desk.text("play b.yaml --campaign war.yaml --save games/c.yaml");
    desk.text("play b.yaml --campaign war.yaml --save d.yaml", "gm rout Orcs\n");
    desk.text("campaign recruit war.yaml --unit Orcs --count 1");
    desk.text("play a.yaml", "gm rout Orcs\n");
    const auto stages = [&] {
        Names all;
        const Json games = desk.json("campaign games war.yaml")["games"];
        for (const Json& game : games) {
            all.push_back(game.value("save", "") + " " + game.value("stage", ""));
        }
        return all;
    };
    CHECK(stages() == Names{"a.yaml pending", "d.yaml written", "games/c.yaml playing"});
    desk.text("campaign apply war.yaml --discard");
    CHECK(stages()[0] == "a.yaml unwritten");
}

}  // namespace muster::tests
