// A battle that fits into an evening: orders that stand, few prompts, and a short account.
#include "support/desk.hpp"

#include <algorithm>

namespace muster::tests {
namespace {

// No dice. A man moves 81 m a round, and each file in contact fells one man.
constexpr const char* drill = R"yaml(
ruleset:
  extends: base
  split: {at: 100}
  modifiers: {attack: []}
  pipelines:
    attack: [{id: toll, stage: casualties, count: "files(actor, target) + modifiers(attack)", say: "{actor} strike {target}."}]
field: {size: [1000, 1000]}
sides:
  - name: Blue
    units:
      - {name: Guards, count: 100, at: [500, 200], facing: north}
      - {name: Levy, count: 200, at: [200, 200], facing: north}
  - name: Red
    units:
      - {name: Far, count: 100, at: [900, 900], facing: south, orders: [hold]}
      - {name: Near, count: 20, at: [500, 400], facing: south, orders: [hold]}
)yaml";

Json drilled(const Desk& desk, const std::string& lines,
             const std::string& flags = "--doctrine Red") {
    desk.shell("rm -f g.yaml");
    desk.write("b.yaml", drill);
    return desk.json("play b.yaml --seed 1 --save g.yaml " + flags, lines);
}

Json order_of(const Json& game, const std::string& unit) {
    return (*std::find_if(game["standing"].begin(), game["standing"].end(),
                          [&](const Json& each) { return each["unit"] == unit; }))["order"];
}

long count_of(const std::string& text, const std::string& piece) {
    long count = 0;
    for (auto at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) {
        ++count;
    }
    return count;
}

}  // namespace

TEST_CASE("a unit that has the name of an order can be given orders and be a target") {
    const Desk desk;
    const std::string flags = "--doctrine Red --set Levy.name=Flank --set Near.name=Hold";
    CHECK(order_of(drilled(desk, "Flank attack Far\n", flags), "Flank") == "attack Far");
    CHECK(order_of(drilled(desk, "next\nattack Hold\n", flags), "Guards") == "attack Hold");
}

TEST_CASE("an order stands until it is done, through a save and an undo") {
    const Desk desk;
    const Json game = drilled(desk, "all hold\nGuards attack Near\ngo\n");
    // Three rounds cover 200 m, and the blows of the third are enough.
    CHECK(game["prompt"]["round"] == 4);
    CHECK(number(named(game["units"], "Levy")["y"]) == Near{200, 15});
    const Json asked = desk.json("play g.yaml", "next\n");
    CHECK(asked["prompt"]["text"] == "Near are out of the fight. What are the orders for Guards?");
    CHECK(order_of(asked, "Levy") == "hold");
    CHECK(order_of(desk.json("play g.yaml", "undo\nundo\nundo\n"), "Guards") == "hold");
    CHECK(order_of(desk.json("play g.yaml", "doctrine Guards\ncommand Guards\n"), "Guards")
              .is_null());
}

TEST_CASE("a player is asked again when an enemy arrives, and Enter carries on") {
    const Desk desk;
    const Json game = drilled(desk, "Guards, Levy hold\ngo\n",
                              "--doctrine Red --set Near.orders=[attack] --set Near.count=100");
    CHECK(game["prompt"]["news"] == "Near are upon Guards.");
    CHECK(game["prompt"]["offers"][0]["order"] == "hold");
    CHECK(order_of(desk.json("play g.yaml", "next\n"), "Guards") == "hold");
}

TEST_CASE("a unit marches to a point, and one part marches by itself") {
    const Desk desk;
    const Json game = drilled(
        desk, "Levy hold\nLevy B move to 200 50\nGuards move to 600, 200\nauto\nauto\nauto\n");
    CHECK(number(named(game["units"], "Guards")["x"]) == Near{600, 13});
    CHECK(number(named(game["frame"]["parts"], "Levy B")["at"][1]) == Near{50, 13});
    CHECK(number(named(game["frame"]["parts"], "Levy A")["at"][1]) == Near{200, 15});
    CHECK(desk.json("play g.yaml")["frame"] == game["frame"]);
    CHECK(desk.refusal("play g.yaml", 1, "Guards move to 2000 0\n") == Holding{"from 0 to 1,000"});
    CHECK(desk.refusal("play g.yaml", 1, "Guards attack Levy\n") == Holding{"no enemy"});
}

TEST_CASE("targets are offered from the nearest, and hold asks for none") {
    const Json offers = drilled(Desk(), "Levy hold\nnext\n")["prompt"]["offers"];
    Names flanks;
    for (const Json& offer : offers) {
        CHECK(offer["target"].is_null() ==
              (offer["order"] == "hold" || offer["order"] == "withdraw"));
        if (offer["order"] == "flank") {
            flanks.push_back(offer["target"]);
        }
    }
    CHECK(flanks == Names{"Near", "Far"});
    CHECK(offers[0]["metres"] == 200);
    CHECK(offers[0]["men"] == 20);
}

TEST_CASE("orders that are given together stay secret until all are in") {
    const Desk desk;
    const Json halfway = drilled(desk, "next\nwithdraw\nhold\n", "");
    CHECK(halfway["prompt"]["actor"] == "Far");
    CHECK(halfway["events"].dump().find("withdraw") == std::string::npos);
    CHECK(halfway["standing"].dump().find("withdraw") == std::string::npos);
    CHECK(desk.text("play g.yaml", "next\nnext\n") == Holding{"Orders for Guards: withdraw."});
}

TEST_CASE("a side withdraws or surrenders, and the referee ends the battle at any prompt") {
    const Desk desk;
    const Json left = drilled(desk, "all withdraw\nauto battle\n");
    CHECK(left["winner"] == "Red");
    CHECK(named(left["units"], "Levy")["withdrawn"] == true);
    CHECK(drilled(desk, "surrender\n")["winner"] == "Red");
    CHECK(drilled(desk, "next\ngm end Blue\n")["winner"] == "Blue");
    CHECK(desk.json("play g.yaml", "undo\n")["prompt"]["kind"] == "order");
    CHECK(desk.json("play g.yaml", "gm end\n")["prompt"]["text"] ==
          "A draw, by the referee's word.");
}

TEST_CASE("the referee's modifier lasts for its rounds or its time") {
    const auto left_after = [](const std::string& time) {
        const Desk desk;
        // Five files fell five a round, and one more while the modifier lasts.
        const std::string flags =
            "--doctrine all --set Near.count=100 --set Near.front=5 --set Guards.front=5 --set "
            "Near.at=[500,200] --without Levy";
        drilled(desk, "gm modifier Guards attack 1 banner" + time + "\nnext\n", flags);
        return number(
            named(desk.json("play g.yaml", "next\nnext\nnext\n")["units"], "Near")["standing"]);
    };
    CHECK(left_after("") == 100 - 4 * 5 - 4);
    CHECK(left_after(" for 2 rounds") == 100 - 4 * 5 - 2);
    CHECK(left_after(" for 90 s") == 100 - 4 * 5 - 3);
}

TEST_CASE("reinforcements are given at any prompt, and name themselves") {
    const Desk desk;
    const Json game =
        drilled(desk, "next\nhold\ngm reinforce Blue 30 orc\ngm reinforce Blue 20 orc\n");
    CHECK(game["prompt"]["actor"] == "Levy");
    CHECK(named(game["units"], "Fresh orc 2")["waiting"] == true);
    const Json later = desk.json("play g.yaml", "auto\nauto\n");
    CHECK(named(later["units"], "Fresh orc")["waiting"] == false);
    CHECK(named(later["units"], "Guards")["y"] == 200);
}

TEST_CASE("gm set lists attributes, and half a man is refused where men are whole") {
    const Desk desk;
    const std::string duel = "play examples/fangs-duel.yaml ";
    CHECK(desk.text(duel, "gm set Demons\n") == Holding{"The commander's skill with this unit"});
    CHECK(desk.refusal(duel, 1, "gm damage Demons 2.5\n") == Holding{"whole men"});
    CHECK(desk.refusal(duel, 1, "gm set Demons tactics 2.5\n") == Holding{"whole number"});
    CHECK(named(desk.json(duel + "--ruleset adnd", "gm damage Demons 2.5\n")["units"],
                "Demons")["standing"] == 47.5);
}

TEST_CASE("dice are asked for by kind, in the game's words, and a pool at once") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 12, ranks: 1", "count: 12, ranks: 1",
                              "ruleset: adnd\noptions: {adnd: {resolution: dice}}"));
    const std::string play = "play b.yaml --seed 1 --doctrine all ";
    const Json attack = desk.json(play + "--save a.yaml --type 'attacks of Blue'", "next\n");
    CHECK(attack["prompt"]["text"] ==
          "Blues roll to hit, against Reds: 12 × d20 (each needs 10 or more).");
    // One hit asks for its damage, and not for the hit points of the man who takes it.
    CHECK(desk.json("play a.yaml", "=1\n")["prompt"]["step"] == "damage");
    CHECK(desk.json("play a.yaml", "1\n")["prompt"]["kind"] != "roll");
    const Json morale = desk.json(play + "--type morale", "go\n");
    CHECK(morale["prompt"]["text"].get<std::string>() ==
          Holding{"roll morale: d100 (needs 45 or less)."});
}

TEST_CASE("why shows the blow and the rule behind a rout") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 20, training: elite", "count: 20", "ruleset: earthdawn"));
    desk.text("play b.yaml --seed 1 --doctrine all", "auto battle\n");
    const std::string told = desk.text("play b.save.yaml", "why Reds\n");
    const std::string why = told.substr(told.find("> why"));
    CHECK(why == Holding{"The damage step, less armor."});
    CHECK(why == Holding{"[blow, Blues]"});
}

TEST_CASE("threads: advice finds the winning order, and does not see an ambush") {
    const Desk desk;
    const auto advised = [&](const std::string& flags) {
        drilled(desk, "",
                "--doctrine Red --without Levy --set Guards.orders=[hold] --rounds 20 " + flags);
        const std::string told = desk.text("play g.yaml", "advise\n");
        return told.substr(told.find("> advise"));
    };
    const std::string alone = advised("--without Far");
    CHECK(alone == Holding{"Guards charge Near yes"});
    CHECK(alone == Holding{"as things stand no"});
    CHECK(advised("--set Far.hidden=true --set Far.count=900") ==
          Holding{"Guards charge Near yes"});
}

TEST_CASE("slow: one side of the ford takes few prompts and a short account under every system") {
    for (const std::string& system : systems()) {
        CAPTURE(system);
        const Desk desk;
        const std::string ford = "examples/river-ford.yaml --seed 2 --ruleset " + system;
        desk.shell("yes '' | muster play " + ford +
                   " --doctrine Horde --save g.yaml --format json");
        const Json game = desk.json("play g.yaml");
        CHECK(game["units"] == desk.json("run " + ford)["units"]);
        CHECK(count_of(desk.read("g.yaml"), "asked: order") <= 45);
        CHECK(count_of(desk.text("run " + ford), "\n") <= 200);
    }
}

TEST_CASE("an account tells of units, and ends with how the battle was won") {
    const Desk desk;
    desk.write("b.yaml", drill);
    const std::string run =
        "run b.yaml --without Guards --without Far --set Near.count=60 --set Near.at=[200,200] ";
    const std::string told = desk.text(run);
    CHECK(told.find("Levy A") == std::string::npos);
    CHECK(told == Holding{"Levy strike down"});
    CHECK(desk.text(run + "--explain") == Holding{"Levy A strike Near."});
    const std::string brief = desk.text(run + "--brief");
    CHECK(brief.find("Round 1") == std::string::npos);
    CHECK(brief == Holding{"Near fell to the last man in round"});
    CHECK(brief == Holding{"Levy felled 60."});
}

}  // namespace muster::tests
