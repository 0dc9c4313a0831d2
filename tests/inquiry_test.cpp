// why, profile, price and advise, mostly under rules whose answers follow from arithmetic.
#include "support/desk.hpp"

#include <algorithm>
#include <numbers>

namespace muster::tests {
namespace {

// By Lanchester's square law, halving the enemy's blows is worth the square root of two in men.
constexpr const char* square_law = R"yaml(
name: square-law
extends: base
pipelines:
  attack: [{id: fell, stage: casualties, count: "standing * if(target.described.armor == 'plate', 0.01, 0.02)"}]
)yaml";

// One roll a side decides it, so a bonus of 4 is worth about 20 points.
constexpr const char* one_throw = R"yaml(
name: one-throw
extends: base
options:
  home: {default: 0, values: [0, 12], basis: supplied, about: Added to the throws of spearmen.}
modifiers:
  attack:
    - {name: bright axes, when: described.weapon == 'axe', add: 4}
    - {name: never, when: battle.round > 5000, add: 20}
    - {name: for all, add: 1}
pipelines:
  attack:
    - id: throw
      when: d20 + modifiers(attack) + if(described.weapon == 'spear', option.home, 0) >= 18
      stage: casualties
      count: target.standing
)yaml";

std::string quoted_flags(const Json& flags) {
    std::string line;
    for (const Json& flag : flags) {
        line += " '" + flag.get<std::string>() + "'";
    }
    return line;
}

std::vector<Json> of_kind(const Json& result, const std::string& kind) {
    std::vector<Json> found;
    std::copy_if(result["factors"].begin(), result["factors"].end(), std::back_inserter(found),
                 [&](const Json& factor) { return factor["kind"] == kind; });
    return found;
}

const Json& priced(const Json& result, const std::string& type) {
    return *std::find_if(result["prices"].begin(), result["prices"].end(),
                         [&](const Json& price) { return price["type"] == type; });
}

}  // namespace

TEST_CASE("--without leaves out a unit with all that names it, a place, or a modifier") {
    const Desk desk;
    desk.write("b.yaml", R"(
ruleset: fangs
field: {size: [500, 500], terrain: [{name: Wood, kind: forest, area: [0, 0, 50, 50]}], objectives: [{name: Mill, at: [9, 9]}]}
sides:
  - name: Blue
    wins: {take: Mill}
    units: [{name: Guards, count: 40, copies: 2, orders: [{do: attack, target: Orcs}, {do: move, to: Mill}]}]
    heroes: [{name: Ann, leads: Guards}]
  - {name: Red, units: [{name: Orcs, count: 30}, {name: Goblins, like: Orcs}]}
)");
    const Json shown =
        desk.json("show b.yaml --without 'Guards 1' --without orcs --without Wood --without Mill");
    CHECK(shown["units"].size() == 3);
    CHECK(named(shown["units"], "Goblins")["count"] == 30);
    CHECK(shown["field"]["terrain"].empty());
    CHECK(named(shown["frame"]["parts"], "Ann")["joined"] == true);
    desk.json("play b.yaml --without Orcs --save g.yaml");
    CHECK(desk.json("play g.yaml")["units"].size() == 4);
    CHECK(desk.refusal("run b.yaml --without Orks") == Holding{"did you mean \"Orcs\"?"});
    CHECK(desk.refusal("run b.yaml --without Orcs --without Goblins") ==
          Holding{"leaves Red with nobody"});
    CHECK(desk.refusal("run b.yaml --without attack.nonsense") ==
          Holding{"unknown fangs modifier"});
}

TEST_CASE("threads: why finds a planted modifier and a ruling, whose flags give their figures") {
    const Desk desk;
    desk.write("r.yaml", one_throw);
    desk.write("b.yaml",
               duel("count: 10, weapon: axe", "count: 10, weapon: spear", "ruleset: r.yaml"));
    const Json all = desk.json("why b.yaml --ruleset r.yaml --seed 5");
    const Json& result = all["results"][0];
    const std::vector<Json> modifiers = of_kind(result, "modifier");
    REQUIRE_FALSE(modifiers.empty());
    CHECK(modifiers[0]["what"] == "attack.bright axes");
    CHECK(result["factors"].dump().find("never") == std::string::npos);
    // A side wins by hitting when the other misses: 0.4 x 0.8 / 0.52, and without the axes 0.2 x
    // 0.8 / 0.36.
    CHECK(number(result["win"]["p"]) == Near{0.32 / 0.52, 0.05});
    CHECK(number(modifiers[0]["win"]["p"]) == Near{0.16 / 0.36 - 0.32 / 0.52, 0.05});
    for (const Json& factor : result["factors"]) {
        const Json odds =
            desk.json("odds b.yaml --seed 5 --trials 1000" + quoted_flags(factor["flags"]));
        CHECK(number(odds["sides"][0]["win"]["p"]) ==
              Near{number(result["win"]["p"]) + number(factor["win"]["p"])});
    }
    CHECK(all["summary"][0].get<std::string>() == Holding{"a ruling of ours picks the winner"});
    // All that Blue deals is Red's ten men, in the battles that it wins or draws.
    CHECK(number(named(result["dealt"], "Blues")["casualties"]) == Near{10 * 0.4 / 0.52, 1});
    CHECK(desk.json("why b.yaml --ruleset r.yaml --seed 5 --threads 1") == all);
}

TEST_CASE("slow: why reports no cause in a mirror match") {
    const Desk desk;
    desk.write("r.yaml", one_throw);
    desk.write("b.yaml", duel("count: 10", "count: 10"));
    for (int seed = 0; seed < 12; ++seed) {
        CHECK(desk.json(fmt::format("why b.yaml --ruleset r.yaml --seed {}",
                                    seed))["results"][0]["factors"]
                  .empty());
    }
}

TEST_CASE(
    "why changes one unit's word and not that of a unit like it, and says where rulesets "
    "disagree") {
    const Desk desk;
    desk.write("r.yaml", square_law);
    desk.write("blind.yaml",
               "{extends: base, pipelines: {attack: [{id: fell, stage: casualties, count: standing "
               "/ 50}]}}");
    desk.write("b.yaml", duel("count: 100, armor: plate", "like: Blues, count: 90"));
    const Json all = desk.json("why b.yaml --ruleset r.yaml --ruleset blind.yaml");
    const Json word = of_kind(all["results"][0], "word").at(0);
    CHECK(word["what"] == "Blues: plate armor");
    CHECK(word["win"]["p"] == -1);
    CHECK(of_kind(all["results"][1], "word").empty());
    CHECK(all["summary"][1] ==
          "To Blue, the plate armor of Blues is worth 100 points under square-law and 0 under "
          "blind.");
}

TEST_CASE(
    "slow: under the square law, profile finds plate worth the root of two and training nothing") {
    const Desk desk;
    desk.write("r.yaml", square_law);
    desk.write(
        "ours.yaml",
        "{extends: r.yaml, pipelines: {attack: [{change: fell, to: {count: standing / 50}}]}}");
    const Json results = desk.json("profile --ruleset r.yaml --ruleset ours.yaml")["results"];
    const Json& plate = named(results[0]["worth"], "plate");
    CHECK(number(plate["men"]) == Near{std::numbers::sqrt2, 0.015});
    CHECK(number(plate["low"]) < std::numbers::sqrt2);
    CHECK(number(plate["high"]) > std::numbers::sqrt2);
    CHECK(named(results[0]["worth"], "veteran")["men"] == 1);
    CHECK(results[0]["rolls"] == 0);
    // Two to one leaves the root of three quarters standing.
    CHECK(number(named(results[0]["numbers"], "two_to_one")["losses"]["stronger"]) ==
          Near{1 - std::sqrt(0.75), 0.01});
    CHECK(results[1]["parent"] == "square-law");
    CHECK(results[1]["changes"].size() == 1);
    CHECK(named(results[1]["changes"], "plate")["to"] == 1);
}

TEST_CASE(
    "price follows the square law, keeps a stated cost as the scale, and matrix spends a budget") {
    const Desk desk;
    desk.write("r.yaml", square_law);
    desk.write("t.csv",
               "name,armor,training,cost\nLevy,none,regular,5\nOld "
               "hands,none,veteran,\nGuards,plate,regular,\n");
    const Json result = desk.json("price t.csv --ruleset r.yaml")["results"][0];
    CHECK(number(priced(result, "Levy")["cost"]) == Near{5});
    CHECK(number(priced(result, "Old hands")["cost"]) == Near{5, 0.05});
    CHECK(number(priced(result, "Guards")["cost"]) == Near{5 * std::numbers::sqrt2, 0.1});
    CHECK(result["misfits"].empty());
    // Stated as equal, each is out by the fourth root of two.
    const Json two = desk.json(
        "price t.csv --ruleset r.yaml --type Levy,Guards --set Guards.cost=5")["results"][0];
    CHECK(two["prices"].size() == 2);
    CHECK(number(priced(two, "Levy")["off"]) == Near{std::pow(2, 0.25) - 1, 0.015});
    CHECK(desk.refusal("matrix t.csv --ruleset r.yaml --budget 600") ==
          Holding{"\"Old hands\" has no \"cost\""});
    const Json matrix = desk.json(
        "matrix t.csv --ruleset r.yaml --budget 600 --type Levy --type Guards --set Guards.cost=6");
    CHECK(named(matrix["types"], "Levy")["count"] == 120);
    CHECK(named(matrix["types"], "Guards")["count"] == 100);
    desk.write("b.yaml",
               duel("like: Levy, count: 30", "count: 4", "include: [t.csv]\nruleset: r.yaml"));
    CHECK(desk.json("show b.yaml")["sides"] ==
          Json::parse(R"([{"name": "Blue", "cost": 150}, {"name": "Red", "cost": null}])"));
}

TEST_CASE("price names the pairs of a circle, which no prices can even out") {
    const Desk desk;
    desk.write("r.yaml", R"yaml(
extends: base
pipelines:
  attack: [{id: fell, stage: casualties, count: "standing * if(mod(described.level + 1, 3) == target.described.level, 0.4, 0.1)"}]
)yaml");
    desk.write("t.csv", "name,level\nStone,0\nShears,1\nPaper,2\n");
    const Json result = desk.json("price t.csv --ruleset r.yaml")["results"][0];
    CHECK(result["misfits"].size() == 3);
    CHECK(number(priced(result, "Stone")["cost"]) ==
          Near{number(priced(result, "Paper")["cost"]), 0.3});
}

TEST_CASE("slow: archers who are ordered into melee are advised to shoot") {
    const Desk desk;
    desk.write("b.yaml", duel("like: archers, count: 100, orders: [attack]",
                              "like: militia, count: 100, orders: [hold]", "field: {gap: 150}"));
    const Json advice =
        desk.json("advise b.yaml --side Blue --ruleset fangs --seed 1 --trials 400")["results"][0];
    CHECK(advice["orders"]["Blues"].dump() == Holding{"shoot"});
    const auto fresh = [&](const std::string& flags) {
        return number(desk.json("odds b.yaml --ruleset fangs --seed 2 --trials 1000" +
                                flags)["sides"][0]["win"]["p"]);
    };
    CHECK(fresh(quoted_flags(advice["flags"])) > fresh("") + 0.2);
}

TEST_CASE("advise says so when nothing beats the doctrine") {
    const Desk desk;
    desk.write("r.yaml", one_throw);
    desk.write("b.yaml", duel("count: 10", "count: 10"));
    const Json advice =
        desk.json("advise b.yaml --side Red --ruleset r.yaml --seed 1")["results"][0];
    CHECK(advice["orders"].empty());
    CHECK(advice["after"] == advice["before"]);
    CHECK(desk.text("advise b.yaml --side Red --ruleset r.yaml") ==
          Holding{"Nothing beats the doctrine"});
}

}  // namespace muster::tests
