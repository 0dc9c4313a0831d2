#include "support/terminal.hpp"

namespace muster::tests {
namespace {

Json played(const Desk& desk, const std::string& lines,
            const std::string& flags = "--type all --doctrine all") {
    desk.shell("rm -f g.yaml");
    return desk.json("play examples/fangs-duel.yaml --seed 1 --save g.yaml " + flags, lines);
}

Json demons_after(const std::string& lines) {
    return named(played(Desk(), lines)["units"], "Demons");
}

// Enters each roll at its prompt, and goes on at each pause between rounds.
void type_rolls(PseudoTerminal& terminal, const std::string& rolls) {
    for (const std::string& roll : split(rolls, ',')) {
        while (terminal.await("\n> ").find("Type the faces") == std::string::npos) {
            terminal.press("\n");
        }
        terminal.press(roll + "\n");
    }
}

}  // namespace

TEST_CASE("Earthdawn's two printed battles play through a terminal with typed dice") {
    const Desk desk;
    desk.write("b.yaml", R"(
ruleset: earthdawn
options: {earthdawn: {rout_on_double_loss: true, rally_rounds: 1, rally_keeps_losses: true}}
field: {size: [200, 200]}
sides:
  - name: Thera
    units: [{name: Therans, like: theran-swordmasters, at: [100, 100], orders: [{do: attack, target: Temple}, attack]}]
  - name: Village
    units:
      - {name: Temple, structure: building, count: 1, at: [100, 110], arrives: 2}
      - {name: Villagers, like: ork-peasants, inside: Temple, arrives: 2}
      - {name: Peasants, like: ork-peasants, at: [100, 90], orders: [{do: earthdawn.flank, with: {by_surprise: true}}]}
)");
    PseudoTerminal terminal(desk, "muster play b.yaml --type all --doctrine all");
    type_rolls(terminal, "20 6 1, 7 3, 4 7 5, 19 7 3, 17");
    CHECK(terminal.answer("") == Holding{"Peasants break and scatter."});
    type_rolls(terminal,
               "14 4, 1, 15 7 6, 1 3, 7 6 2, =8, =17, =2, =7, =31, =19, 9, =15, =20, 1 2");
    terminal.answer("quit");
    CHECK(terminal.exit_status() == 0);
    const Json units = desk.json("play b.save.yaml")["units"];
    CHECK(named(units, "Therans")["attributes"]["damage"] == 10);
    CHECK(named(units, "Temple")["attributes"]["damage"] == 23);
    CHECK(named(units, "Peasants")["standing"] == 18);
}

TEST_CASE("a Zoroaster turn plays through a terminal with typed dice") {
    const Desk desk;
    desk.write("b.yaml", R"(
ruleset: zoroaster
include: [)" MUSTER_SOURCE R"(/rulesets/zoroaster/drills/parade.yaml]
field: {size: [2200, 4200]}
sides:
  - {name: West, units: [{name: Blue, like: mortal-fighters, at: [1100, 900], facing: north}]}
  - {name: East, units: [{name: Red, like: mortal, at: [1100, 1100], facing: south}]}
)");
    PseudoTerminal terminal(desk, "muster play b.yaml --type all --doctrine all");
    // West moves first, both attacks miss, and Red's morale is beaten by double.
    type_rolls(terminal, "20, 1, 1, 1, 1, 20, 10");
    CHECK(terminal.answer("quit") == Holding{"Victory for West in round 1"});
}

TEST_CASE("the terminal completes commands and names and survives a mistake") {
    const Desk desk;
    PseudoTerminal terminal(desk, "muster play examples/fangs-duel.yaml");
    terminal.answer("stauts");
    CHECK(terminal.answer("she\tDem\t") == Holding{"did you mean \"status\"?"});
    CHECK(terminal.answer("quit") == Holding{"50 of 50 standing"});
}

TEST_CASE("a battle left to itself is the one that run tells") {
    const Desk desk;
    for (const std::string& system : systems()) {
        CAPTURE(system);
        const std::string battle =
            "examples/cavalry-charge.yaml --seed 3 --set Knights.arrives=2 --ruleset " + system;
        const Json run = desk.json("run " + battle);
        const Json game = desk.json("play " + battle, "next\nauto\nauto battle\n");
        CHECK(game["units"] == run["units"]);
        CHECK(game["rounds"] == run["rounds"]);
    }
}

TEST_CASE("orders are offered with the doctrine's suggestion and a wrong one is refused") {
    const Desk desk;
    const Json prompt = played(desk, "next\n", "--doctrine Ice")["prompt"];
    CHECK(prompt["kind"] == "order");
    CHECK(prompt["actor"] == "Spearmen");
    CHECK(prompt["offers"][0]["order"] == "attack");
    CHECK(prompt["offers"][0]["suggested"] == true);
    const std::string saved = desk.read("g.yaml");
    CHECK(desk.refusal("play g.yaml", 1, "shoot Demons\n") ==
          Holding{"Spearmen cannot take the order shoot now"});
    CHECK(desk.refusal("play g.yaml", 1, "attack Spearmen\n") == Holding{"no enemy"});
    CHECK(desk.read("g.yaml") == saved);
    const Json game = desk.json("play g.yaml", "withdraw\n");
    CHECK(game["prompt"]["round"] == 2);
    CHECK(game["units"][0]["y"] != game["frames"][0]["parts"][0]["at"][1]);
}

TEST_CASE("dice are asked for by side or for a single roll and marked as typed") {
    const Desk desk;
    CHECK(played(desk, "next\n", "--doctrine all --type Ice")["prompt"]["actor"] == "Demons");
    const Json game = played(desk, "type next\nnext\n17\n", "--doctrine all");
    CHECK(game["prompt"]["kind"] == "pause");
    int typed = 0;
    for (const Json& event : game["events"]) {
        typed +=
            static_cast<int>(std::count_if(event["rolls"].begin(), event["rolls"].end(),
                                           [](const Json& roll) { return roll["typed"] == true; }));
    }
    CHECK(typed == 1);
    desk.text("play g.yaml", "log g.md\n");
    CHECK(desk.read("g.md") == Holding{"d20: 17 (typed)"});
    CHECK(desk.refusal("play g.yaml", 1, "log g.md\n") == Holding{"exists already"});
}

TEST_CASE("the referee's modifier bears on the roll being asked for and why names it") {
    // The spearmen hit on 7 or more, and take four demons if the defense fails.
    CHECK(demons_after("next\n5\n1\n")["standing"] == 50);
    const std::string lines = "next\ngm modifier Spearmen attack 2 high ground\n5\n1\n";
    CHECK(demons_after(lines + "1\n")["standing"] == 46);
    const Desk desk;
    played(desk, lines);
    CHECK(desk.text("play g.yaml", "why\n") == Holding{"high ground +2"});
}

TEST_CASE("the referee sets and harms and heals and moves and each can be undone") {
    CHECK(demons_after("gm set Demons armor 1\n")["attributes"]["armor"] == 1);
    CHECK(demons_after("gm add Demons armor 2\n")["attributes"]["armor"] == 7);
    const Json healed = demons_after("gm damage Demons 10 3\ngm heal Demons 5\n");
    CHECK(healed["standing"] == 45);
    CHECK(healed["dead"] == 3);
    CHECK(demons_after("gm move Demons 10 20\n")["y"] == 20);
    CHECK(demons_after("gm damage Demons 10\ngm move Demons 10 20\nundo\nundo\n") ==
          demons_after(""));
    const Desk desk;
    CHECK(played(desk, "gm rout Demons\n")["winner"] == "Barony");
    played(desk, "");
    CHECK(desk.refusal("play g.yaml", 1, "gm damage Demons 51\n") ==
          Holding{"only 50 of Demons are standing"});
    CHECK(desk.refusal("play g.yaml", 1, "gm set Demons armr 1\n") ==
          Holding{"did you mean \"armor\"?"});
}

TEST_CASE("the referee's bonus to attack reaches a hero under every system") {
    const Desk desk;
    desk.write("b.yaml",
               "sides: [{name: A, heroes: [{name: Ann, level: 3}]}, {name: B, heroes: [{name: Bo, "
               "level: 3}]}]");
    for (const std::string system : {"earthdawn", "borigon", "zoroaster", "fangs", "adnd"}) {
        CAPTURE(system);
        const Json game = desk.json("play b.yaml --seed 1 --rounds 20 --ruleset " + system,
                                    "gm modifier Ann attack 3 blessed\nauto battle\n");
        CHECK(game["events"].dump() == Holding{"\"blessed\":3"});
    }
}

TEST_CASE("reinforcements join a battle in progress and outlast a save") {
    const Desk desk;
    played(desk, "gm damage Demons 1\nnext\n1\n1\ngm reinforce Ice 30 orc as Late orcs\n");
    const Json units = desk.json("play g.yaml")["units"];
    CHECK(named(units, "Late orcs")["standing"] == 30);
    CHECK(named(units, "Demons")["standing"] == 49);
    CHECK(desk.json("play g.yaml", "undo\n")["units"].size() == 2);
}

TEST_CASE("a journal that names its reinforcements is read whole from a save") {
    const Desk desk;
    played(desk,
           "gm reinforce Ice 30 orc as Late orcs\ngm damage Late orcs 4\n"
           "gm reinforce Ice 9 orc as Last orcs\ngm damage Last orcs 2\nundo\n");
    const Json opened = desk.json("play g.yaml");
    CHECK(named(opened["units"], "Late orcs")["standing"] == 26);
    CHECK(named(opened["units"], "Last orcs")["standing"] == 9);
    CHECK(named(desk.json("play g.yaml", "redo\n")["units"], "Last orcs")["standing"] == 7);
}

TEST_CASE("an edit's usage is also given as data") {
    const Json edits = played(Desk(), "")["edits"];
    const Json& edit = named(edits, "reinforce");
    CHECK(edit["usage"] == "SIDE MEN TYPE [as NAME] [at X Y]");
    CHECK(edit["phrases"][2] ==
          Json::parse(R"({"word": "at", "blanks": ["X", "Y"], "optional": true})"));
}

TEST_CASE("threads: odds are from here and not from the start") {
    const Desk desk;
    played(desk, "gm set Demons armor 99\ngm set Spearmen armor 0\nnext\n5\n");
    CHECK(desk.text("play g.yaml", "odds 200\n") == Holding{"from here 0.0% (0.0–1.9)"});
}

TEST_CASE("a unit in parts gives its name to orders and a part on its own keeps its own") {
    const Desk desk;
    desk.write("b.yaml", R"(
ruleset: fangs
field: {gap: 100}
sides:
  - {name: Blue, units: [{name: Guards, count: 500, missile: shortbow}]}
  - {name: Red, units: [{name: Orcs, count: 500}]}
)");
    const auto targets = [](const Json& game) {
        std::set<std::string> names;
        for (const Json& offer : game["prompt"]["offers"]) {
            names.insert(offer["target"].is_null() ? "Orcs" : offer["target"].get<std::string>());
        }
        return names;
    };
    const Json game = desk.json("play b.yaml --seed 1 --doctrine Red", "next\n");
    CHECK(named(game["units"], "Guards")["parts"] == 4);
    CHECK(game["prompt"]["text"] == "What are the orders for Guards?");
    CHECK(game["prompt"]["actor"] == "Guards");
    CHECK(targets(game) == std::set<std::string>{"Orcs"});

    const std::string told = desk.text("play b.save.yaml", "shoot Orcs\nundo\nredo\n");
    CHECK(told == Holding{"Orders for Guards: shoot Orcs."});
    CHECK(told == Holding{"Undone: shoot Orcs, for Guards "});
    CHECK(told == Holding{"Done again: shoot Orcs, for Guards "});
    // The journal names the part, as it always has.
    CHECK(desk.read("b.save.yaml") == Holding{"actor: Guards A"});

    const Json apart =
        desk.json("play b.yaml --seed 1 --doctrine Red", "gm rout Orcs D\ngm rally Orcs D\nnext\n");
    CHECK(targets(apart) == std::set<std::string>{"Orcs", "Orcs D"});
}

}  // namespace muster::tests
