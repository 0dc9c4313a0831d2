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

TEST_CASE("a roster as spreadsheets save it reads as the clean one") {
    const Desk desk;
    const auto read = [&](const std::string& sheet) {
        desk.write("t.csv", sheet);
        return units_in(
            desk, duel("like: Guard, count: 9", "like: 'Orcs, big', count: 9", "include: [t.csv]"));
    };
    const Json clean =
        read("name,armor,shield,fangs.stride\nGuard,mail,true,12.5\n\"Orcs, big\",,,\n");
    CHECK(clean[0]["attributes"]["stride"] == 12.5);
    CHECK(read("\xEF\xBB\xBFOur "
               "troops;;;\r\n;;;\r\nName;ARMOUR;Shield;Fangs.Stride\r\n\r\nGuard;Mail;TRUE;12,"
               "5\r\nOrcs, big;;;\r\n;;;\r\n") == clean);
    CHECK(read("name\tarmor\tshield\tfangs.stride\tRemarks\nGuard\tmail\tyes\t12.5\tKeen\nOrcs, "
               "big\n") == clean);
    desk.write("t.csv", "name;count\nGuard;1,200\n");
    CHECK(desk.refusal("check t.csv") ==
          Holding{"t.csv:2:2: error: the comma in \"1,200\" may mark thousands or decimals"});
}

TEST_CASE("--set changes a unit or its stats or the field or an option") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 5", "count: 5", "ruleset: fangs"));
    const Json units = desk.json(
        "show b.yaml --set Reds.count=200 --set reds.stats.fangs.armor=6 --set field.gap=90")
                           ["units"];
    CHECK(units[1]["count"] == 200);
    CHECK(units[1]["attributes"]["armor"] == 6);
    CHECK(std::abs(number(units[1]["y"]) - number(units[0]["y"])) == 100);
    CHECK(desk.refusal("show b.yaml --set Rods.count=1") == Holding{"did you mean \"Reds\"?"});
    CHECK(desk.refusal("show b.yaml --set options.fangs.quik=true") ==
          Holding{"did you mean \"quick\"?"});
}

}  // namespace muster::tests
