#include "support/desk.hpp"

namespace muster::tests {
namespace {

const std::string lists = MUSTER_SOURCE "/tests/fixtures/lists/";

Json units_of(const Desk& desk, const std::string& battle,
              const std::string& flags = "--ruleset adnd") {
    desk.write("b.yaml", battle);
    return desk.json("show b.yaml " + flags)["units"];
}

}  // namespace

TEST_CASE("hit dice are read as books print them") {
    const Desk desk;
    const std::string include = "include: [" + lists + "hit-dice.csv]";
    const Json units =
        units_of(desk, duel("like: Brute, count: 5", "like: Imp, count: 5", include));
    CHECK(units[0]["attributes"]["hit_points"] == "4d8+1");
    CHECK(units[1]["attributes"]["hit_points"] == "d8-1");
    const Json others =
        units_of(desk, duel("like: Vermin, count: 5",
                            "like: Brute, count: 5, stats: {adnd: {hit_dice: 5}}", include));
    CHECK(others[0]["attributes"]["hit_dice"] == 0.5);
    CHECK(others[0]["attributes"]["hit_points"] == "d4");
    CHECK(others[1]["attributes"]["hit_points"] == "5d8");
    const Json levels =
        units_of(desk, duel("count: 5, level: 4+1", "count: 5, stats: {adnd: {hit_dice: 3d10+2}}"));
    CHECK(levels[0]["attributes"]["hit_points"] == "4d8");
    CHECK(levels[1]["attributes"]["hit_points"] == "3d10+2");
    CHECK(levels[1]["attributes"]["hit_dice"] == 3);
    CHECK(units_of(desk, duel("count: 5, stats: {adnd: {hit_points: 30, hit_dice: 4d10}}",
                              "count: 5"))[0]["attributes"]["hit_points"] == "30");
    desk.write("t.csv", "name,adnd.hit_dice\nHydra,5-12\nKobold,02-Jan\n");
    const std::string errors = desk.refusal("check t.csv --ruleset adnd");
    CHECK(errors == Holding{"\"5-12\" is a range"});
    CHECK(errors == Holding{"\"02-Jan\" is a date"});
}

TEST_CASE("a CSV is read by its own headings, and the others draw one warning") {
    const Desk desk;
    const std::string file = lists + "own-columns.csv";
    CHECK(desk.refusal("check " + file) ==
          Holding{"columns: {Troop: name, Price: ~, Pace: ~, Save: ~, Wounds: ~}"});
    desk.write("b.yaml", duel("like: Spear levy, count: 10", "like: Mailed riders, count: 2",
                              "ruleset: fangs\ninclude: [{file: " + file +
                                  ", columns: {Troop: name, Price: cost}}]"));
    const Ran ran = desk.shell("muster show b.yaml --format json");
    CHECK(Json::parse(ran.out)["sides"][1]["cost"] == 36);
    CHECK(ran.err == Holding{"not used: \"Pace\", \"Save\" and \"Wounds\""});
    CHECK(std::ranges::count(ran.err, '\n') == 1);
    for (const std::string command : {"check", "matrix --trials 1", "price --trials 2"}) {
        desk.text(
            fmt::format("{} {} --ruleset fangs --columns Troop=name,Price=cost", command, file));
    }
    CHECK(desk.shell("muster check --ruleset fangs " + file +
                     " --columns '{Troop: name, Price: ~, Pace: ~, Save: ~, Wounds: ~}'")
              .err.empty());
    CHECK(desk.refusal("check " + file + " --columns Troop=name,Prize=cost") ==
          Holding{"did you mean \"Price\"?"});
    CHECK(desk.refusal("check " + file + " --columns Troop=name,Price=cost,Save=cost") ==
          Holding{"two columns"});
}

TEST_CASE("a JSON list is read by dotted paths") {
    const Desk desk;
    const auto battle = [](const std::string& file, const std::string& armor) {
        return duel("like: Marsh brute, count: 5", "like: Marsh brute, count: 5",
                    fmt::format("include: [{{file: {}, columns: {{size: build, '{}': "
                                "adnd.armor_class, hit_dice: adnd.hit_points}}}}]",
                                file, armor));
    };
    for (const char* path : {"armor_class.0.value", "armor_class[0].value", "armor_class.value"}) {
        const Json brute = units_of(desk, battle(lists + "monsters.json", path))[0];
        CHECK(brute["description"] == Holding{"large"});
        CHECK(brute["attributes"]["armor_class"] == 12);
        CHECK(brute["attributes"]["hit_points"] == "4d10");
    }
    desk.write("m.json",
               R"({"count": 1, "results": [{"name": "Marsh brute", "size": "Tiny", "hit_dice": null,
                            "armor_class": [{"value": 12}, {"value": 15}]}]})");
    CHECK(units_of(desk, battle("m.json", "armor_class.1.value"))[0]["attributes"]["armor_class"] ==
          15);
    desk.write("b.yaml", battle("m.json", "armor_class.value"));
    CHECK(desk.refusal("check b.yaml") == Holding{"is one of several here"});
}

TEST_CASE("a workbook is to be saved as CSV") {
    const Desk desk;
    desk.write("t.xlsx", "PK\x03\x04\x14\xff");
    CHECK(desk.refusal("check t.xlsx") == Holding{"save it as CSV"});
    CHECK(desk.refusal("matrix t.xlsx") == Holding{"save it as CSV"});
}

TEST_CASE("slow: a head count of dice is rolled once from the seed, and shown") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 3d10", "count: 10", "ruleset: fangs"));
    const auto count_in = [&](const std::string& command) {
        return desk.json(command)["units"][0]["count"];
    };
    std::set<double> seen;
    for (int seed = 1; seed <= 5; ++seed) {
        seen.insert(number(count_in(fmt::format("show b.yaml --seed {}", seed))));
    }
    CHECK(seen.size() > 1);
    CHECK((*seen.begin() >= 3 && *seen.rbegin() <= 30));
    const Json count = count_in("show b.yaml --seed 4");
    CHECK(count_in("run b.yaml --seed 4 --trial 3 --set Reds.count=2d6") == count);
    const std::string told = fmt::format("from seed 4: {} Blues (3d10)", count.dump());
    const Json compared = desk.json("compare b.yaml --seed 4 --trials 2 --vary Reds.count=5,6");
    for (const Json& result : compared["results"]) {
        CHECK(result["notes"].dump() == Holding{told});
    }
    CHECK(count_in("play b.yaml --seed 4 --save g.yaml") == count);
    CHECK(desk.read("g.yaml").find("3d10") == std::string::npos);
    desk.text("campaign new war.yaml --from b.yaml");
    CHECK(desk.read("war.yaml").find("3d10") == std::string::npos);
    desk.write("c.yaml", duel("count: d2", "count: 4 men"));
    const Json fielded = desk.json("show c.yaml --campaign war.yaml")["units"];
    CHECK(fielded[0]["count"] == count_in("show b.yaml"));
    CHECK(fielded[1]["count"] == 4);
    CHECK(desk.refusal("show b.yaml --set Blues.count=d6-1") == Holding{"can roll from 0"});
}

TEST_CASE("men, lengths, flags and plurals are read as books print them") {
    const Desk desk;
    const Json plain =
        units_of(desk, duel("count: 100, weapon: axe, mount: horse, shield: true, front: 30.48, "
                            "stats: {adnd: {missile_range: 182.88}}",
                            "like: orc, count: 9, shield: false", "field: {gap: 182.88}"));
    CHECK(units_of(desk, duel("count: 100 men, weapon: axes, mount: horses, shield: Y, front: 100 "
                              "ft, stats: {adnd: {missile_range: 200 yards}}",
                              "like: orcs, count: 9, shield: 0", "field: {gap: 200 yards}")) ==
          plain);
    CHECK(desk.refusal("check b.yaml --set 'field.gap=200 paces'") ==
          Holding{"a length in m, km, ft"});
    CHECK(desk.refusal("check b.yaml --set 'field.gap=1,200 m'") == Holding{"may mark thousands"});
    CHECK(desk.refusal("check b.yaml --set 'Blues.count=2 dozen'") ==
          Holding{"must be a whole number"});
}

TEST_CASE("a usual name is a ruleset's own entry, or else the word that it counts as") {
    const Desk desk;
    const std::string pair = duel("count: 9, weapon: longsword, armor: chain mail",
                                  "count: 9, weapon: sword, armor: mail");
    for (const std::string ruleset : {"fangs", "earthdawn", "borigon"}) {
        const Json units = units_of(desk, pair, "--ruleset " + ruleset);
        CHECK(units[0]["sheet"] == units[1]["sheet"]);
    }
    const Json units = units_of(desk, duel("count: 9, weapon: halberds, missile: musket",
                                           "count: 9, weapon: flail, mount: elephant"));
    CHECK(units[0]["attributes"]["damage"] == "d10");
    CHECK(units[0]["attributes"]["damage_vs_large"] == "2d6");
    CHECK(units[0]["attributes"]["missile_damage"] == "2d6");
    CHECK(units[1]["attributes"]["weapon_name"] == "heavy-flail");
    const Json skilled = units_of(
        desk,
        duel("count: 9, weapon: halberd, stats: {borigon: {skills: {halberd: 7}}}", "count: 9"),
        "--ruleset borigon --formula term.weapon_skill");
    CHECK(skilled[0]["value"] == 7);
}

TEST_CASE("a missile that is listed as the weapon is the unit's missile") {
    const Desk desk;
    const Json units =
        units_of(desk, duel("count: 9, weapon: Longbows", "count: 9, missile: longbow"));
    CHECK(units[0]["sheet"] == units[1]["sheet"]);
    const Json own = units_of(
        desk, duel("count: 9, weapon: sling", "count: 9", "words: {weapon: {sling: {power: 1.5}}}"),
        "--ruleset adnd --formula described.weapon.power");
    CHECK(own[0]["value"] == 1.5);
}

TEST_CASE("a file's own word of a usual name starts afresh") {
    const Desk desk;
    const Json units = units_of(desk,
                                duel("count: 9, weapon: flail", "count: 9, weapon: flails",
                                     "words: {weapon: {flail: {power: 5.5}}}"),
                                "--ruleset adnd --formula 'mean(damage) + described.weapon.reach'");
    CHECK(units[0]["value"] == 5.5);
    CHECK(units[1]["value"] == 5.5);
}

}  // namespace muster::tests
