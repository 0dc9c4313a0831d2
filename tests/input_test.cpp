#include "support/desk.hpp"

namespace muster::tests {
namespace {

Json units_in(const Desk& desk, const std::string& battle) {
    desk.write("b.yaml", battle);
    return desk.json("show b.yaml --ruleset fangs")["units"];
}

std::string errors_in(const std::string& battle) {
    const Desk desk;
    desk.write("b.yaml", battle);
    return desk.refusal("show b.yaml --ruleset fangs");
}

}  // namespace

TEST_CASE("a battle as people type it reads as the clean one") {
    const Desk desk;
    const std::string red = "count: 20, weapon: greatsword";
    const Json clean =
        units_in(desk, duel("count: 10, armor: mail, shield: true, mount: warhorse", red));
    CHECK(clean[0]["count"] == 10);
    std::string old_mac =
        "# A title\n" + duel("count: 10, armor: mail, shield: true, mount: warhorse", red);
    std::ranges::replace(old_mac, '\n', '\r');
    CHECK(units_in(desk, old_mac) == clean);
    CHECK(units_in(desk, duel("COUNT: 010, Armour: Mail, shield: yes, mount: War Horse",
                              "count: \"20\", weapon: great_sword")) == clean);
    CHECK(units_in(desk,
                   "\xEF\xBB\xBF---\r\n# A title\r\n\r\ntypes: [&t {name: T, armor: mail, shield: "
                   "true}]\r\n" +
                       duel("<<: *t, count: 10, mount: war-horse", red)) == clean);
}

TEST_CASE("names in any script and names that look like other things stay as written") {
    const Desk desk;
    for (const std::string name : {"Дружина", "武士", "no", "010", "<script>"}) {
        const Json units =
            units_in(desk, "sides: [{name: A, units: [{name: " + name +
                               ", count: 5}]}, {name: B, units: [{name: Bs, count: 5}]}]");
        CHECK(units[0]["name"] == name);
    }
}

TEST_CASE("all of a file's errors come at once with their lines and a suggestion") {
    const std::string errors = errors_in(duel("count: 5, weapon: sord", "count: 0, sheild: true"));
    CHECK(errors ==
          Holding{"b.yaml:4:41: error: unknown weapon \"sord\"; did you mean \"sword\"?"});
    CHECK(errors == Holding{"b.yaml:7:29: error: \"count\" must be"});
    CHECK(errors ==
          Holding{"b.yaml:7:32: error: unknown key \"sheild\"; did you mean \"shield\"?"});
}

TEST_CASE("what YAML would let pass in silence is an error") {
    const std::string good = duel("count: 5", "count: 5");
    CHECK(errors_in(duel("count: 5, Count: 6", "count: 5")) ==
          Holding{"b.yaml:4:33: error: duplicate key"});
    CHECK(errors_in(good + "---\nname: More\n") == Holding{"second document"});
    CHECK(errors_in(good + "name: \"The ford\nlimit: 5\n") == Holding{"b.yaml:9:7: error:"});
    CHECK(errors_in(good + "name: caf\xE9\n") == Holding{"b.yaml:9:10: error: this is not UTF-8"});
    CHECK(errors_in("muster: 2\n" + good) == Holding{"newer"});
    CHECK(errors_in("") == Holding{"empty"});
}

TEST_CASE("a battle's references and stats are checked") {
    CHECK(errors_in(duel("count: 5, like: ork-pheasants", "count: 5")) ==
          Holding{"did you mean \"ork-peasants\"?"});
    CHECK(errors_in(duel("count: 5, orders: [{do: attack, target: Rods}]", "count: 5")) ==
          Holding{"did you mean \"Reds\"?"});
    CHECK(errors_in(duel("count: 5, stats: {fangs: {tactic: 3}}", "count: 5")) ==
          Holding{"did you mean \"tactics\"?"});
    CHECK(errors_in(duel("count: 5, orders: [{do: hold, when: standin < 2}]", "count: 5")) ==
          Holding{"did you mean \"standing\"?"});
    CHECK(errors_in(duel("count: 5, starts: {dead: 6}", "count: 5")) == Holding{"b.yaml:4:"});
    for (const std::string count : {"-3", "2.5", "many", ".nan", "1e99"}) {
        CHECK(errors_in(duel("count: " + count, "count: 5")) == Holding{"\"count\" must be"});
    }
}

TEST_CASE("another ruleset's stats and orders are skipped and an unknown ruleset draws a warning") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 5, orders: [earthdawn.full-defense], stats: {earthdawn: "
                              "{armor: 3}, fongs: {armor: 9}}",
                              "count: 5"));
    const Ran ran = desk.shell("muster run b.yaml --ruleset fangs");
    CHECK(ran.status == 0);
    CHECK(ran.err == Holding{"warning: unknown ruleset \"fongs\"; did you mean \"fangs\"?"});
}

TEST_CASE("a file's own words and types and includes work under every system") {
    const Desk desk;
    desk.write("ours.yaml",
               "words: {missile: {musket: {like: crossbow, range: 100}}}\ntypes: [{name: "
               "Musketeer, missile: musket}]");
    desk.write("b.yaml", duel("like: musketeer, count: 60", "count: 60, orders: [hold]",
                              "include: [ours.yaml]\nfield: {gap: 80}"));
    for (const std::string& system : systems()) {
        CAPTURE(system);
        CHECK(named(desk.json("show b.yaml --ruleset " + system)["units"],
                    "Blues")["description"] == "sword, musket");
        CHECK(number(desk.json("strike b.yaml --by Blues --at Reds --order shoot --trials 300 "
                               "--seed 1 --ruleset " +
                               system)["casualties"]["mean"]) > 0);
    }
}

TEST_CASE("a number that reads two ways is an error wherever it is typed") {
    const std::string good = duel("count: 5", "count: 5");
    CHECK(errors_in(duel("count: 2.000", "count: 5")) ==
          Holding{"the point in \"2.000\" may mark thousands or decimals; write 2000 or 2"});
    for (const std::string& battle :
         {duel("count: '1,200'", "count: 5"), duel("count: 5, at: [1.200, 5]", "count: 5"),
          duel("count: 5000, starts: {dead: 1.500}", "count: 5"), good + "field: {gap: 1.250}",
          good + "limit: 2.000", duel("count: 5, stats: {fangs: {stride: 1.000}}", "count: 5")}) {
        CAPTURE(battle);
        CHECK(errors_in(battle) == Holding{"may mark thousands or decimals"});
    }
    const Desk desk;
    const std::string compare = "compare examples/fangs-duel.yaml ";
    CHECK(desk.refusal(compare + "--trials 10.000", 2) == Holding{"write 10000 or 10"});
    CHECK(desk.refusal(compare + "--vary Demons.count=1.000..3.000") == Holding{"write 1000 or 1"});
    const Json plain = units_in(
        desk,
        duel("count: 2.0, level: 2.000, at: [533.125, 0.500], stats: {fangs: {stride: 12.500}}",
             "count: 5"))[0];
    CHECK(plain["count"] == 2);
    CHECK(plain["x"] == 533.125);
    CHECK(plain["attributes"]["stride"] == 12.5);
}

TEST_CASE("a range where dice are wanted is the dice with that range") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 5", "count: 5", "ruleset: adnd"));
    const std::string show = "show b.yaml --set Blues.stats.adnd.damage=";
    for (const auto& [range, dice] :
         std::vector<std::pair<std::string, std::string>>{{"2-8", "2d4"},
                                                          {"1-6", "d6"},
                                                          {"2-7", "d6+1"},
                                                          {"3-12", "3d4"},
                                                          {"3-9", "2d4+1"},
                                                          {"4-14", "2d6+2"},
                                                          {"0-3", "d4-1"},
                                                          {"2-4", "d3+1"},
                                                          {"1-2", "d2"},
                                                          {"2–12", "2d6"},
                                                          {"'1 to 8'", "d8"},
                                                          {"2-8+1", "2d4+1"},
                                                          {"d6+2-1", "d6+1"}}) {
        CHECK(desk.json(show + range)["units"][0]["attributes"]["damage"] == dice);
    }
    for (const std::string range : {"1-7", "8-2", "5-5"}) {
        CHECK(desk.refusal(show + range) == Holding{"no usual dice have the range " + range});
    }
    desk.write("r.yaml", R"yaml(
extends: base
options: {blow: {default: 1-8}}
tables: {bites: {rows: {wolf: 2-5, bear: d10}}}
attributes: {unit: {claw: {type: dice, value: "if(count > 9, 1-4, 2-16)"}, less: {value: 2-8}}}
pipelines: {attack: [{id: a, stage: roll, dice: 3-18}, {id: b, stage: casualties, count: step.a.total}]}
)yaml");
    const Json unit = desk.json("show b.yaml --ruleset r.yaml")["units"][0];
    CHECK(unit["attributes"]["claw"] == "2d8");
    CHECK(unit["attributes"]["less"] == -6);
    CHECK(desk.json("roll \"option.blow + table.bites('wolf')\" --ruleset r.yaml")["dice"] ==
          "d8+d4+1");
    CHECK(desk.json(
              "strike b.yaml --ruleset r.yaml --by Blues --at Reds --dice '1 2 1'")["units"][1]
                                                                                   ["standing"] ==
          1);
    CHECK(desk.json("roll 2-8 --exact")["mean"] == 5);
}

TEST_CASE("JSON is read with a surrogate pair as one character") {
    const Desk desk;
    const std::string battle =
        R"({"sides": [{"name": "A", "units": [{"name": "\ud83d\udc09 \\ud83d", "count": 5}]},)"
        R"( {"name": "B", "units": [{"name": "\uD835\uDD04", "count": 5}]}]})";
    const Json units = units_in(desk, battle);
    CHECK(units[0]["name"] == "🐉 \\ud83d");
    CHECK(units[1]["name"] == "𝔄");
    CHECK(errors_in(R"({"name": "\ud83d alone"})") == Holding{"b.yaml:1:"});
}

TEST_CASE("--set changes a unit or its stats or the field or an option") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 5", "count: 5", "ruleset: fangs"));
    const Json units = desk.json(
        "show b.yaml --set Reds.count=200 --set reds.stats.fangs.armor=6 --set field.gap=90")
                           ["units"];
    CHECK(units[1]["count"] == 200);
    CHECK(units[1]["attributes"]["armor"] == 6);
    CHECK(std::abs(number(units[1]["y"]) - number(units[0]["y"])) == 90);
    CHECK(desk.refusal("show b.yaml --set Rods.count=1") == Holding{"did you mean \"Reds\"?"});
    CHECK(desk.refusal("show b.yaml --set options.fangs.quik=true") ==
          Holding{"did you mean \"quick\"?"});
}

}  // namespace muster::tests
