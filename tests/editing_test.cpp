// An edit to a battle changes what it names, and says what else must change.
#include "editing/battle_edits.hpp"
#include "input/yaml.hpp"
#include "input/yaml_rewriter.hpp"
#include "support/desk.hpp"

namespace muster::tests {
namespace {

const std::string keep = R"(field:
  terrain: [{kind: forest, area: [0, 0, 50, 50]}]
  objectives: [{name: Well, at: [500, 500]}]
sides:
  - name: Town
    wins: {hold: Well, until: 20}
    units:
      - {name: Gate, structure: gate, count: 10, at: [500, 400], facing: north}
      - {name: Watch, count: 30, copies: 3, armour: mail}
      - {name: Porters, count: 9, inside: Gate}
    heroes:
      - {name: Saul, leads: [Watch 1, Watch 3]}
  - name: Wilds
    orders: [{do: attack, target: [Gate, Watch]}, {do: move, to: the forest}]
    units:
      - {name: Chosen, like: orc, training: veteran, count: 20, stats: {fangs: {tactics: 13}}}
      - {name: Picked, like: Chosen, count: 5, orders: [{do: attack, target: gate}, hold]}
      - {name: Rabble, like: orcs, count: 90}
)";

struct Edited {
    Edited(const std::string& given, const std::string& edits, const Path& folder = {}) {
        Draft draft(parse_yaml(given, "battle"), folder, shipped());
        effects = edit_battle(draft, parse_flag_value(edits, "edits").as_list());
        text = rewrite_yaml(given, draft.document);
        battle = read_battle(parse_yaml(text, "battle"), folder, shipped());
    }

    const Troop& troop(const char* name) const {
        return battle.troops[battle.troops_named(Node::scalar(name)).front()];
    }
    std::string word(const char* name, const char* kind) const {
        return battle.word(troop(name), kind);
    }

    Names effects;
    std::string text;
    Battle battle;
};

}  // namespace

TEST_CASE("every mention follows a new name") {
    const Edited copies(keep, "{set: [sides, 0, units, 1, name], value: Guard}");
    CHECK(copies.effects.empty());
    CHECK(copies.text == Holding{"leads: [Guard 1, Guard 3]"});
    CHECK(copies.text == Holding{"target: [Gate, Guard]"});
    CHECK(Edited(keep, "{set: [field, objectives, 0, name], value: Spring}").text ==
          Holding{"{hold: Spring, until: 20}"});
    CHECK(Edited(keep, "{set: [field, terrain, 0, kind], value: hill}").text ==
          Holding{"to: the hill"});
    CHECK(Edited(keep, "{set: [sides, 1, units, 0, name], value: Best}").text ==
          Holding{"{name: Picked, like: Best,"});
    CHECK_THROWS_WITH(Edited(keep, "{set: [sides, 1, units, 0, name], value: watch 2}"),
                      "the name \"watch 2\" is taken");
    CHECK_THROWS_WITH(Edited(keep, "{set: [sides, 1, units, 0, name], value: Watch}"),
                      "the name \"Watch\" is taken");
}

TEST_CASE(
    "a unit that takes a type's name does not become the model of those who are like the type") {
    for (const char* name : {"orc", "Orc", "orcs", "Orcs"}) {
        const Edited edited(keep,
                            fmt::format("{{set: [sides, 1, units, 1, name], value: {}}}", name));
        CHECK(edited.word("Rabble", "training") == "regular");
        CHECK(edited.troop("Rabble").stats.empty());
        CHECK(edited.word(name, "training") == "veteran");
        CHECK(edited.effects.empty() == (std::string(name) != "orc"));
    }
}

TEST_CASE("removing something tells what goes with it, and leaves a sound battle") {
    const Edited gate(keep, "{remove: [sides, 0, units, 0]}");
    CHECK(gate.effects == Names{"Porters is no longer inside Gate.",
                                "The order \"attack\" of Wilds no longer names Gate.",
                                "The order \"attack\" of Picked is dropped, as it is about gate."});
    CHECK(gate.troop("Porters").at == Point{500, 400});
    CHECK(gate.troop("Picked").orders.size() == 1);
    CHECK(Edited(keep, "{remove: [field, objectives, 0]}").effects ==
          Names{"Town can no longer win by holding Well."});

    const Edited model(keep, "{remove: [sides, 1, units, 0]}");
    CHECK(model.effects == Names{"Chosen is kept as the type \"Chosen\", for Picked."});
    CHECK(model.word("Picked", "training") == "veteran");
    CHECK(model.troop("Picked").stats.at(0).stated_for == 20);
    CHECK_THROWS_WITH(Edited(model.text, "{remove: [types, 0]}"),
                      "Picked is based on Chosen; base it on something else first");
}

TEST_CASE("fewer copies leave no mention of those that have gone") {
    const Edited two(keep, "{set: [sides, 0, units, 1, copies], value: 2}");
    CHECK(two.effects == Names{"Saul no longer leads Watch 3."});
    CHECK(Edited(two.text, "{set: [sides, 0, units, 1, copies]}").text ==
          Holding{"leads: [Watch]"});
}

TEST_CASE("a type added again is the type and not the unit that has its name") {
    const Desk desk;
    desk.write("t.csv", "name,weapon\nLevy,spear\n");
    const std::string add = "{add: [sides, 0, units], value: {name: Levy, like: Levy, count: 5}}";
    const Edited first(duel("count: 1", "count: 1", "include: t.csv"), add, desk.folder());
    const Edited second(
        Edited(first.text, "{set: [sides, 0, units, 1, weapon], value: axe}", desk.folder()).text,
        add, desk.folder());
    CHECK(second.word("Levy 1", "weapon") == "axe");
    CHECK(second.word("Levy 2", "weapon") == "spear");

    const std::string typed =
        "include: t.csv\nsides:\n- {name: A, units: [{name: Levy, like: Levy, count: 5, weapon: "
        "axe}]}\n- {name: B, heroes: {name: H}}\n";
    CHECK(Edited(typed, add, desk.folder()).word("Levy 2", "weapon") == "spear");
    CHECK(Edited(typed, "{copy: [sides, 0, units, 0]}", desk.folder()).word("Levy 2", "weapon") ==
          "axe");
    CHECK(Edited(second.text, "{remove: [include, 0]}", desk.folder()).word("Levy 2", "weapon") ==
          "spear");
}

TEST_CASE(
    "those who bear one of the file's own weapons follow its name and fall back when it goes") {
    const std::string armed =
        duel("count: 1, weapon: scythes", "count: 1", "words: {weapon: {scythe: {like: polearm}}}");
    CHECK(Edited(armed, "{rename: [words, weapon, scythe], to: reaper}").text ==
          Holding{"weapon: reaper"});
    const Edited bare(armed, "{remove: [words, weapon, scythe]}");
    CHECK(bare.effects.size() == 1);
    CHECK(bare.battle.word(bare.battle.troops[0], "weapon") == "polearm");
}

TEST_CASE("flags written into a battle give the battle that they give on the command line") {
    const Desk desk;
    desk.write("given.yaml", keep);
    desk.write("written.yaml",
               Edited(keep,
                      "{flags: [--set, Rabble.count=40, --set, 'Watch.orders=[hold]', --without, "
                      "Saul, --option, fangs.quick=true]}")
                   .text);
    const std::string common = " --ruleset fangs --seed 3";
    CHECK(desk.json("run written.yaml" + common)["events"] ==
          desk.json("run given.yaml --set Rabble.count=40 --set 'Watch.orders=[hold]' --without "
                    "Saul --option fangs.quick=true" +
                    common)["events"]);
}

TEST_CASE("a key is changed as the file spells it and a unit's front replaces its model's ranks") {
    CHECK(Edited(keep, "{set: [sides, 0, units, 1, armor], value: plate}").text ==
          Holding{"copies: 3, armour: plate}"});
    const Edited wide(duel("like: Deep, count: 60", "count: 1", "types: [{name: Deep, ranks: 10}]"),
                      "{set: [sides, 0, units, 0, front], value: 30}");
    CHECK(wide.battle.troops[0].front == 30);
    CHECK(wide.battle.troops[0].ranks == 0);
}

TEST_CASE("a battle moved to another folder still finds its files") {
    const Desk desk;
    desk.write("a/t.csv", "Who\nLevy\n");
    desk.write("a/ours/ruleset.yaml", "extends: fangs\n");
    const std::string text =
        "include: [{file: t.csv, columns: {Who: name}}]\nruleset: {extends: ./ours}\n";
    Draft draft(parse_yaml(text, "battle"), desk.folder() / "a", shipped());
    move_to_folder(draft, desk.folder() / "b/c");
    CHECK(rewrite_yaml(text, draft.document) ==
          "include: [{file: ../../a/t.csv, columns: {Who: name}}]\nruleset: {extends: "
          "../../a/ours}\n");
    move_to_folder(draft, desk.folder() / "a");
    CHECK(rewrite_yaml(text, draft.document) == text);
}

}  // namespace muster::tests
