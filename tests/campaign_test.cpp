#include "input/writing.hpp"
#include "support/desk.hpp"

namespace muster::tests {
namespace {

const char* const ford = "examples/river-ford.yaml";

Json men_of(const Json& units) {
    Json men;
    for (const Json& unit : units) {
        // A hero who is hurt still stands, and a unit's losses are kept to the nearest man.
        const double lost = number(unit["wounded"]) + number(unit["dead"]);
        men[unit["name"].get<std::string>()] = {
            unit["count"], unit["count"] == 1 ? std::floor(lost) : std::round(lost),
            std::round(number(unit["dead"]))};
    }
    return men;
}

double sum_of(const Json& units, const char* key) {
    double sum = 0;
    for (const Json& unit : units) {
        sum += number(unit[key]);
    }
    return sum;
}

}  // namespace

TEST_CASE("losses are written back and the next battle is fought at present strength") {
    for (const std::string& system : systems()) {
        CAPTURE(system);
        const Desk desk;
        desk.text(fmt::format("campaign new war.yaml --from {} --ruleset {}", ford, system));
        const std::string battle = fmt::format("{} --seed 1 --set field.gap=0 --rounds {}", ford,
                                               system == "borigon" ? 6 : 1);
        const Json first = desk.json("campaign fight war.yaml " + battle)["units"];
        CHECK(first == desk.json(fmt::format("run {} --ruleset {}", battle, system))["units"]);
        CHECK(men_of(desk.json("campaign status war.yaml")["units"]) == men_of(first));
        REQUIRE(sum_of(first, "standing") < 692);

        const Json second = desk.json("campaign fight war.yaml " + battle)["units"];
        for (const Json& unit : first) {
            if (number(unit["standing"]) >= 1) {
                CHECK(named(second, unit["name"])["count"] == std::round(number(unit["standing"])));
            }
        }
        const Json war = desk.json("campaign status war.yaml");
        CHECK(war["battles"].size() == 2);
        CHECK(sum_of(war["units"], "standing") + sum_of(war["units"], "wounded") +
                  sum_of(war["units"], "dead") ==
              692);
    }
}

TEST_CASE("the wounded heal or die in time under every ruleset") {
    for (const std::string& system : systems()) {
        CAPTURE(system);
        const Desk desk;
        desk.write("b.yaml", duel("count: 100, starts: {wounded: 40, dead: 10}", "count: 5"));
        desk.text("campaign new war.yaml --from b.yaml --ruleset " + system);
        CHECK(desk.json("campaign status war.yaml")["units"][0]["wounded"] == 40);
        const Json war = desk.json("campaign rest war.yaml --days 365 --seed 1");
        CHECK(war["day"] == 365);
        CHECK(war["units"][0]["wounded"] == 0);
        CHECK(number(war["units"][0]["standing"]) > 50);
        CHECK(number(war["units"][0]["dead"]) >= 10);
    }
}

TEST_CASE("a hero's wounds last into the next battle and through a switch there and back") {
    const Desk desk;
    desk.write("b.yaml",
               "ruleset: fangs\nsides: [{name: A, heroes: [{name: Ann, level: 9, stats: {fangs: "
               "{tactics: 17}}}]}, {name: B, units: [{name: Bs, count: 9}]}]");
    desk.text("campaign new war.yaml --from b.yaml");
    desk.text("play b.yaml --campaign war.yaml", "gm add Ann hurt 5\ngm rout Bs\n");
    const Json before = desk.json("campaign status war.yaml")["units"];
    CHECK(before[0]["attributes"]["hurt"] == 5);
    CHECK(desk.json("play b.yaml --campaign war.yaml")["units"][0]["attributes"]["hurt"] == 5);
    for (const std::string& system : systems()) {
        const Json switched = desk.json("campaign switch war.yaml --trials 0 --ruleset " + system);
        CHECK(switched["after"]["ruleset"] == system);
        CHECK(men_of(switched["units"]) == men_of(before));
    }
    CHECK(desk.json("campaign switch war.yaml --trials 0 --ruleset fangs")["units"] == before);
    // At level 9 he has 18 hit points under FANGS and 63 under Zoroaster, which heals 9 a day.
    CHECK(desk.json(
              "campaign switch war.yaml --trials 0 --ruleset zoroaster")["units"][0]["attributes"]
                                                                        ["wounds"] == 18);
    desk.text("campaign rest war.yaml");
    CHECK(desk.json("campaign switch war.yaml --trials 0 --ruleset fangs")["units"][0]["attributes"]
                                                                          ["hurt"] == 3);
}

TEST_CASE("a scratched hero fights on, and is never partly dead") {
    const Desk desk;
    desk.write(
        "b.yaml",
        "ruleset: adnd\nsides: [{name: A, heroes: [{name: Aldric, level: 8, armor: plate, shield: "
        "true}]}, {name: B, units: [{name: Band, like: orc, count: 12}]}]");
    desk.text("campaign new war.yaml --from b.yaml");
    const double left = number(desk.json("campaign fight war.yaml b.yaml")["units"][0]["standing"]);
    REQUIRE((left > 0 && left < 1));
    const Json hurt = desk.json("campaign status war.yaml")["units"][0];
    CHECK(hurt["standing"] == 1);
    CHECK(number(hurt["hurt"]) == Near{1 - left, 1e-6});
    CHECK(number(desk.json("show b.yaml --campaign war.yaml")["units"][0]["standing"]) ==
          Near{left, 1e-6});
    desk.text("campaign switch war.yaml --trials 0 --ruleset borigon");
    const Json healed = desk.json("campaign rest war.yaml --days 365")["units"][0];
    CHECK(healed["standing"] == 1);
    CHECK(healed["hurt"] == 0);
    CHECK(desk.json("campaign switch war.yaml --trials 0 --ruleset adnd")["units"][0]["hurt"] == 0);
}

TEST_CASE("the walking wounded are shared by a split and a detachment, and added by a merge") {
    const Desk desk;
    desk.write("b.yaml",
               duel("count: 100, starts: {wounded: 40}", "count: 20", "ruleset: borigon"));
    desk.text("campaign new war.yaml --from b.yaml");
    const auto walking = [](const Json& war, int unit) {
        return war["units"][unit]["attributes"]["walking_wounded"];
    };
    // The healers put 20 of the 40 on their feet, among 80 who then stand.
    REQUIRE(walking(desk.json("campaign rest war.yaml"), 0) == 20);
    desk.write("few.yaml", duel("count: 8", "count: 20"));
    CHECK(walking(desk.json("show few.yaml --campaign war.yaml"), 0) == 2);
    const Json split = desk.json("campaign split war.yaml --unit Blues --count 10 --as Few");
    CHECK(walking(split, 0) == 17);
    CHECK(walking(split, 1) == 3);
    CHECK(walking(desk.json("campaign merge war.yaml --unit Blues --into Few"), 0) == 20);
}

TEST_CASE("a switch tells what was inferred and what each unit is worth") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 60, stats: {fangs: {tactics: 14, armor: 8}}", "count: 60",
                              "ruleset: fangs"));
    desk.text("campaign new war.yaml --from b.yaml");
    const Json switched = desk.json("campaign switch war.yaml --ruleset fortune --trials 300");
    CHECK(switched["after"]["units"][0]["inferred"]["words"] ==
          Json{{"training", "elite"}, {"armor", "plate"}});
    for (const char* when : {"before", "after"}) {
        CHECK(switched["worth"][0][when] > 1.3);
        CHECK(number(switched["worth"][1][when]) == Near{1, 0.3});
    }
}

TEST_CASE("undoing the end of a played battle takes its losses out of the campaign") {
    const Desk desk;
    desk.text("campaign new war.yaml --from examples/fangs-duel.yaml");
    const std::string fresh = desk.read("war.yaml");
    CHECK(desk.text("play examples/fangs-duel.yaml --campaign war.yaml --save g.yaml",
                    "gm damage Demons 50 20\n") == Holding{"The losses are written to war.yaml."});
    desk.text("play g.yaml");
    CHECK(desk.json("campaign status war.yaml")["battles"].size() == 1);
    CHECK(desk.json("campaign status war.yaml")["units"][1]["dead"] == 20);
    CHECK(desk.refusal("campaign fight war.yaml examples/fangs-duel.yaml") ==
          Holding{"Ice has nobody fit to fight"});
    desk.text("play g.yaml", "undo\n");
    CHECK(desk.read("war.yaml") == fresh);
    desk.text("campaign recruit war.yaml --unit Demons --count 5");
    CHECK(desk.text("play g.yaml", "redo\n") ==
          Holding{"The losses are not written to war.yaml, where Demons changed"});
    CHECK(desk.shell("muster campaign status war.yaml").err ==
          Holding{"played in g.yaml, are pending"});
    const Json applied = desk.json("campaign apply war.yaml");
    CHECK(applied["pending"].empty());
    CHECK(applied["units"][1]["dead"] == 20);
    CHECK(applied["units"][1]["standing"] == 5);
    CHECK(desk.refusal("campaign apply war.yaml --save g.yaml") == Holding{"already"});
}

TEST_CASE("opening a finished save does not put an undone battle back") {
    const Desk desk;
    desk.text("campaign new war.yaml --from examples/fangs-duel.yaml");
    const std::string fresh = desk.read("war.yaml");
    {
        const WriteLock other(desk.folder() / "war.yaml");
        CHECK(desk.text("play examples/fangs-duel.yaml --campaign war.yaml --save g.yaml",
                        "gm damage Demons 50 20\n") == Holding{"They are kept pending."});
    }
    CHECK(desk.json("campaign status war.yaml")["pending"][0]["save"] == "g.yaml");
    desk.text("campaign apply war.yaml");
    desk.text("campaign undo war.yaml");
    CHECK(desk.text("play g.yaml", "status\n") ==
          Holding{"muster campaign apply war.yaml --save g.yaml"});
    CHECK(desk.read("war.yaml") == fresh);
    CHECK(desk.json("campaign apply war.yaml --save g.yaml")["units"][1]["dead"] == 20);
}

TEST_CASE("redo brings back what undo took off, until something else happens") {
    const Desk desk;
    desk.text("campaign new war.yaml --from examples/fangs-duel.yaml --ruleset fortune");
    desk.write("war.yaml", std::string(trim(desk.read("war.yaml"))));
    const std::string fresh = desk.read("war.yaml");
    desk.text("campaign rest war.yaml --days 2");
    desk.text("campaign rest war.yaml --days 3");
    const std::string rested = desk.read("war.yaml");
    desk.shell("muster campaign undo war.yaml; muster campaign undo war.yaml");
    CHECK(desk.read("war.yaml") == fresh);
    desk.shell("muster campaign redo war.yaml; muster campaign redo war.yaml");
    CHECK(desk.read("war.yaml") == rested);
    desk.text("campaign undo war.yaml");
    desk.write("war.yaml", "# Our war\n" + desk.read("war.yaml"));
    CHECK(desk.json("campaign redo war.yaml")["day"] == 5);
    desk.shell("muster campaign undo war.yaml; muster campaign rest war.yaml");
    CHECK(desk.refusal("campaign redo war.yaml") == Holding{"nothing to redo"});
}

TEST_CASE("the file only grows at its end and keeps its comments and undo restores it") {
    const Desk desk;
    desk.text(fmt::format("campaign new war.yaml --from {} --ruleset fangs", ford));
    desk.write("war.yaml", "# Our war\n" + desk.read("war.yaml") + "# It begins\n");
    Names versions{desk.read("war.yaml")};
    for (const std::string& command :
         Names{"fight war.yaml " + std::string(ford), "rest war.yaml",
               "recruit war.yaml --unit Archers --count 20",
               "recruit war.yaml --unit 'no: 1' --side Horde --hero --with level=3",
               "switch war.yaml --trials 0 --ruleset adnd"}) {
        desk.text("campaign " + command);
        CHECK(desk.read("war.yaml").starts_with(versions.back()));
        versions.push_back(desk.read("war.yaml"));
    }
    const Json war = desk.json("campaign status war.yaml");
    CHECK(named(war["units"], "Archers")["count"] == 80);
    CHECK(named(war["units"], "no: 1")["hero"] == true);
    CHECK(desk.text("campaign history war.yaml") ==
          Holding{"0 Rested for 1 day. 1 Recruited 20 for Archers."});
    for (versions.pop_back(); !versions.empty(); versions.pop_back()) {
        desk.text("campaign undo war.yaml");
        CHECK(desk.read("war.yaml") == versions.back());
    }
    CHECK(desk.refusal("campaign undo war.yaml") == Holding{"no entry to undo"});
}

TEST_CASE("a battle need only name the roster's units and a misspelt name draws a warning") {
    const Desk desk;
    desk.text("campaign new war.yaml --from examples/fangs-duel.yaml");
    desk.write("b.yaml",
               "sides: [{name: A, units: [{name: Spearmen}]}, {name: B, units: [{name: Daemons, "
               "count: 5}]}]");
    CHECK(desk.json("campaign fight war.yaml b.yaml --dry-run")["units"][0]["count"] == 100);
    CHECK(desk.shell("muster campaign fight war.yaml b.yaml").err ==
          Holding{"will not be kept; did you mean \"Demons\"?"});
}

TEST_CASE("a campaign has its own house rules and options") {
    const Desk desk;
    desk.write("ours.yaml", "extends: fangs\nattributes: {unit: {damage: {value: inherited + 2}}}");
    desk.text(
        "campaign new war.yaml --from examples/fangs-duel.yaml --ruleset ours.yaml --option "
        "quick=true");
    desk.shell("rm ours.yaml");
    const Json run =
        desk.json("campaign fight war.yaml examples/fangs-duel.yaml --dice '12 3 1' --rounds 1");
    CHECK(run["units"][0]["attributes"]["damage"] == 11);
    CHECK(run["units"][1]["standing"] == 0);
    for (const std::string name : {"ours", "ours.yaml"}) {
        desk.text("campaign switch war.yaml --trials 0 --ruleset fortune");
        CHECK(desk.json("campaign switch war.yaml --trials 0 --ruleset " +
                        name)["units"][0]["attributes"]["damage"] == 11);
    }
}

TEST_CASE("a campaign that cannot be changed as asked is left untouched") {
    const Desk desk;
    desk.text("campaign new war.yaml --from examples/fangs-duel.yaml");
    const std::string fresh = desk.read("war.yaml");
    CHECK(desk.refusal(std::string("campaign new war.yaml --from ") + ford) ==
          Holding{"exists already"});
    CHECK(desk.refusal("campaign fight war.yaml examples/dragon.yaml") ==
          Holding{"no unit of this battle"});
    CHECK(desk.refusal(
              "campaign recruit war.yaml --unit X --side Ice --count 3 --with weapon=sord") ==
          Holding{"did you mean \"sword\"?"});
    CHECK(desk.refusal("campaign switch war.yaml --ruleset fongs") ==
          Holding{"did you mean \"fangs\"?"});
    {
        const WriteLock other(desk.folder() / "war.yaml");
        CHECK(desk.refusal("campaign rest war.yaml") == Holding{"another Muster is writing"});
    }
    CHECK(desk.read("war.yaml") == fresh);
    for (const std::string& damaged :
         {fresh.substr(0, fresh.find("history:")), fresh + "  - {rested: -1}\n",
          "muster: 2\nkind: campaign\n" + fresh.substr(fresh.find("name:"))}) {
        desk.write("bad.yaml", damaged);
        CHECK(desk.refusal("campaign rest bad.yaml") == Holding{"bad.yaml:"});
        CHECK(desk.read("bad.yaml") == damaged);
    }
}

}  // namespace muster::tests
