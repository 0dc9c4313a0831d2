// Every row of an answer belongs to one ruleset and one battle, and says so.
#include "support/terminal.hpp"

namespace muster::tests {
namespace {

const char* const armies = R"(
sides:
  - name: Town
    units: [{name: Guards, count: 20, weapon: spear, shield: true}]
    heroes: [{name: Saul, level: 4, leads: Guards}]
  - {name: Wilds, units: [{name: Orcs, like: orc, count: 20}]}
)";
const char* const fury = "modifiers: {damage: [{name: fury, when: described.shield, add: 9}]}";

std::vector<Json> each(const Json& answer, const char* member) {
    std::vector<Json> all;
    for (const Json& result : answer["results"]) {
        all.push_back(result[member]);
    }
    return all;
}

}  // namespace

TEST_CASE("rulesets of one name are told apart by every command that has rows") {
    const Desk desk;
    desk.write("b.yaml", std::string("ruleset: {name: ours, extends: fangs}") + armies);
    desk.write("one.yaml", "{name: ours, version: '1', extends: fangs}");
    desk.write("two.yaml", fmt::format("{{name: fangs, version: '2', extends: fangs, {}}}", fury));
    for (const std::string command : {"compare", "balance --unit Orcs", "why", "advise --side Town",
                                      "price", "matrix", "strike --by Guards --at Orcs"}) {
        CAPTURE(command);
        const Json answer = desk.json(command +
                                      " b.yaml --trials 2 --seed 1 --ruleset own "
                                      "--ruleset one.yaml --ruleset ./one.yaml --ruleset two.yaml");
        CHECK(each(answer, "label") ==
              std::vector<Json>{"ours (in the battle)", "ours (one.yaml)", "fangs (two.yaml)"});
        CHECK(each(answer, "source") == std::vector<Json>{nullptr, "one.yaml", "two.yaml"});
        CHECK(each(answer, "ruleset_version") == std::vector<Json>{nullptr, "1", "2"});
    }
}

TEST_CASE("a house rule is measured against its parent, and not the parent's namesake") {
    const Desk desk;
    desk.write("b.yaml", std::string("ruleset: fangs") + armies);
    desk.write("one.yaml", "{name: ours, extends: fangs}");
    desk.write("two.yaml", fmt::format("{{name: ours, extends: fangs, {}}}", fury));
    desk.write("heir.yaml", "{extends: ./two.yaml}");
    const Json answer = desk.json(
        "compare b.yaml --trials 50 --ruleset one.yaml --ruleset two.yaml --ruleset heir.yaml");
    CHECK(answer["results"][2]["difference"]["from"] == "ours (two.yaml)");
    CHECK(answer["results"][2]["difference"]["win"]["p"] == 0);
}

TEST_CASE("--what-if sets the changes beside the battle as it stands") {
    const Desk desk;
    desk.write("b.yaml", std::string("ruleset: fangs") + armies);
    const std::string asked = " b.yaml --ruleset own --trials 100 --seed 4";
    const std::string changes = " --without Saul --set Orcs.count=30";
    const Json answer = desk.json("compare" + asked + changes + " --what-if");
    const Json before = desk.json("odds" + asked);
    const Json after = desk.json("odds" + asked + changes);
    CHECK(each(answer, "label") ==
          std::vector<Json>{"as it stands", "Orcs.count=30, without Saul"});
    CHECK(each(answer, "sides") == std::vector{before["sides"], after["sides"]});
    CHECK(number(answer["results"][1]["difference"]["win"]["p"]) ==
          Near{number(after["sides"][0]["win"]["p"]) - number(before["sides"][0]["win"]["p"])});
    CHECK(desk.refusal("compare" + asked + " --what-if --without Sual") == Holding{"Sual"});
}

TEST_CASE("an interrupted sweep has the battle as it stands, and names every row that it lacks") {
    const Desk desk;
    desk.write("b.yaml", std::string("ruleset: fangs") + armies);
    PseudoTerminal terminal(desk,
                            "muster compare b.yaml --trials 1000000000 --ruleset own "
                            "--ruleset borigon --vary Orcs.count=10,30");
    terminal.await("% fangs, as it stands (1 of 2)");
    terminal.press("\x03");
    CHECK(terminal.await("Interrupted") == Holding{"Who wins"});
    CHECK(terminal.await("borigon.") ==
          Holding{"Not finished: fangs, Orcs.count=10; fangs, Orcs.count=30; borigon."});
}

TEST_CASE("a battle serves as a roster, with the numbers that it states") {
    const Desk desk;
    const std::string knights = "{name: Knights, count: 40, stats: {earthdawn: {melee_attack: 30}}";
    desk.write("b.yaml", "ruleset: earthdawn\nsides:\n- {name: A, units: [" + knights +
                             ", copies: 2, orders: [hold]}], heroes: [{name: Saul}]}\n"
                             "- {name: B, units: [{name: Levy, count: 50}]}");
    desk.write("r.yaml", "types: [" + knights + "}, {name: Levy, count: 50}]");
    for (const auto& [command, member] :
         {std::pair("matrix", "pairs"), std::pair("price", "prices")}) {
        const std::string asked =
            fmt::format("{} --ruleset earthdawn --trials 20 --seed 1 ", command);
        CHECK(each(desk.json(asked + "b.yaml"), member) ==
              each(desk.json(asked + "r.yaml"), member));
    }
}

}  // namespace muster::tests
