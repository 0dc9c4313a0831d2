#include "support/terminal.hpp"

namespace muster::tests {
namespace {

const char* const some_play = "next\nauto\ngm damage Demons 3\nnext\n";

}  // namespace

TEST_CASE("a save needs no other file") {
    const Desk desk;
    desk.write("rules.yaml",
               "extends: fangs\nattributes: {unit: {damage: {value: inherited + 2}}}");
    desk.write("t.csv", "name,fangs.damage\nBrute,7\n");
    desk.write("b.yaml", duel("like: Brute, count: 50", "like: orc, count: 50",
                              "ruleset: rules.yaml\ninclude: [t.csv]"));
    const Json before = desk.json("play b.yaml --seed 1 --option quick=true --rounds 7", "next\n");
    const Json whole = desk.json("run b.yaml --seed 1 --option quick=true --rounds 7");
    desk.shell("rm rules.yaml t.csv b.yaml");
    CHECK(desk.json("play b.save.yaml") == before);
    CHECK(before["units"][0]["attributes"]["damage"] == 9);
    CHECK(desk.json("play b.save.yaml", "auto battle\n")["units"] == whole["units"]);
}

TEST_CASE("a new game never overwrites a save") {
    const Desk desk;
    desk.text("play examples/fangs-duel.yaml", some_play);
    const std::string first = desk.read("fangs-duel.save.yaml");
    CHECK(desk.text("play examples/fangs-duel.yaml") == Holding{"saved in fangs-duel-2.save.yaml"});
    CHECK(desk.refusal("play examples/fangs-duel.yaml --save fangs-duel.save.yaml") ==
          Holding{"exists already"});
    CHECK(desk.read("fangs-duel.save.yaml") == first);
}

TEST_CASE("a second writer is refused until the first is gone even by a kill") {
    const Desk desk;
    {
        PseudoTerminal first(desk, "muster play examples/fangs-duel.yaml --save g.yaml");
        first.await("\n> ");
        CHECK(desk.refusal("play g.yaml") == Holding{"another Muster is writing this file"});
    }
    CHECK(desk.json("play g.yaml")["prompt"]["round"] == 1);
}

TEST_CASE("a write that fails or is killed leaves the old save") {
    const Desk desk;
    desk.text("play examples/fangs-duel.yaml --seed 1 --save g.yaml", some_play);
    const std::string old = desk.read("g.yaml");
    // With room for one block, the write fails as on a full disk; or, untrapped, kills the program
    // in mid-write.
    CHECK(desk.shell("trap '' XFSZ; ulimit -f 1; muster play g.yaml --format json >/dev/null",
                     "next\n")
              .err == Holding{"cannot write this file"});
    CHECK(desk.read("g.yaml") == old);
    CHECK(desk.shell("ulimit -c 0 -f 1; muster play g.yaml --format json >/dev/null", "next\n")
              .status > 128);
    CHECK(desk.read("g.yaml") == old);
    CHECK(desk.shell("ls -A").out == Holding{".tmp"});
    CHECK(desk.json("play g.yaml", "next\n")["can_undo"] == true);
    CHECK(desk.shell("ls -A").out.find(".g.yaml") == std::string::npos);
}

TEST_CASE("a damaged or newer save is refused and left untouched") {
    const Desk desk;
    desk.text("play examples/fangs-duel.yaml --seed 1 --save g.yaml", some_play);
    const std::string whole = desk.read("g.yaml");
    for (std::size_t size = whole.size() - 20; size > 200; size -= 197) {
        desk.write("cut.yaml", whole.substr(0, size));
        CHECK(desk.refusal("play cut.yaml", 1, "next\n") == Holding{"cut.yaml:"});
        CHECK(desk.read("cut.yaml") == whole.substr(0, size));
    }
    desk.shell("sed 's/^muster: 1/muster: 2/' g.yaml > new.yaml");
    CHECK(desk.refusal("play new.yaml") == Holding{"newer"});
}

TEST_CASE("a save whose rules have changed opens at its round's start with its log and says so") {
    const Desk desk;
    const std::string rules = "data/muster/rulesets/ours/ruleset.yaml";
    desk.write(rules, "extends: fangs");
    const Json before = desk.json(
        "play examples/fangs-duel.yaml --ruleset ours --save g.yaml --type all --doctrine all",
        "next\n12\n3\n1\nnext\n12\n");
    REQUIRE(before["prompt"]["step"] == "defense");
    desk.write(rules, "extends: fangs\npipelines: {attack: [{remove: defense}]}");
    CHECK(desk.text("play g.yaml") ==
          Holding{
              "The rules have changed since this was saved, so it opens at the start of round 2"});
    const Json after = desk.json("play g.yaml");
    CHECK(after["prompt"]["kind"] == "pause");
    CHECK(named(after["units"], "Demons")["standing"] == 46);
    CHECK(desk.text("play g.yaml", "log\n") == Holding{"d20: 12 (typed)"});
    CHECK(desk.json("play g.yaml", "redo\nredo\n")["prompt"]["actor"] == "Demons");
    CHECK(desk.json("play g.yaml")["can_undo"] == true);
}

}  // namespace muster::tests
