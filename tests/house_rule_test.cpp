#include "support/desk.hpp"

namespace muster::tests {

TEST_CASE("removing the defense step changes the odds with no rebuild") {
    const Desk desk;
    desk.write("open.yaml", "extends: fangs\npipelines: {attack: [{remove: defense}]}");
    const std::string strike = "strike examples/fangs-duel.yaml --by Spearmen --at Demons";
    // Four demons fall if the attack succeeds, on 14 faces of 20, and the defense fails, on 8.
    CHECK(number(desk.json(strike)["casualties"]["mean"]) == Near{4 * 0.7 * 0.4});
    CHECK(number(desk.json(strike + " --ruleset open.yaml")["casualties"]["mean"]) ==
          Near{4 * 0.7});
    const Json rows = desk.json(
        "compare examples/fangs-duel.yaml --ruleset fangs --ruleset open.yaml --exact")["results"];
    CHECK(rows[1]["difference"]["from"] == "fangs");
    CHECK(std::abs(number(rows[1]["difference"]["win"]["p"])) > 0.005);
    CHECK(desk.text("rules open.yaml --section pipelines") ==
          Holding{"differs from fangs: pipelines.attack.defense."});
}

TEST_CASE(
    "an attribute is worked out from the root down and a stated value beats its layer's formula") {
    const Desk desk;
    desk.write("more.yaml",
               "name: more\nextends: fangs\nattributes: {unit: {damage: {value: inherited + 2}}}");
    const auto damage = [&](const std::string& stats) {
        desk.write("b.yaml",
                   duel("count: 5, stats: {" + stats + "}", "count: 5", "ruleset: more.yaml"));
        return desk.json("show b.yaml")["units"][0]["attributes"]["damage"];
    };
    CHECK(damage("fangs: {damage: 9}") == 11);
    CHECK(damage("fangs: {damage: 9}, more: {damage: 4}") == 4);
}

TEST_CASE("a flag's option beats the battle's which beats the house rule's") {
    const Desk desk;
    desk.write("quick.yaml", "extends: fangs\noptions: {quick: true}");
    const std::string strike =
        "strike examples/fangs-duel.yaml --by Spearmen --at Demons --ruleset quick.yaml";
    const auto most_lost = [&](const std::string& flags) {
        return desk.json(strike + flags)["casualties"]["distribution"].back()["value"];
    };
    CHECK(most_lost("") == 50);
    CHECK(most_lost(" --set options.fangs.quick=false") == 4);
    CHECK(most_lost(" --set options.fangs.quick=false --option quick=true") == 50);
}

TEST_CASE("a house rule's mistakes are named at their lines") {
    const Desk desk;
    const auto refusal = [&](const std::string& text) {
        desk.write("h.yaml", "extends: fangs\n" + text);
        return desk.refusal("run examples/fangs-duel.yaml --ruleset h.yaml");
    };
    CHECK(refusal("pipelines: {attack: [{remove: defence}]}") ==
          Holding{"h.yaml:2:31: error: unknown step"});
    CHECK(refusal("attributes: {unit: {damage: {value: inherited + 'x'}}}") ==
          Holding{"h.yaml:2:49: error:"});
    CHECK(
        refusal("pipelines: {attack: [{after: hit, insert: [{id: x, stage: fangs.skil_roll}]}]}") ==
        Holding{"did you mean"});
    CHECK(refusal("plugin: fangs") ==
          Holding{"only a ruleset on the search path may name a plugin"});
}

TEST_CASE("a step in a shared pipeline is checked against each caller") {
    const Desk desk;
    desk.write("h.yaml", R"(extends: fortune
pipelines:
  attack: [{id: first, let: {n: 1}}, use]
  setup: [{id: one, scene: unit, do: [attack]}, {id: two, scene: unit, do: [use]}]
  use: [{id: reads, let: {m: step.first.n}}]
)");
    CHECK(desk.refusal("rules h.yaml") ==
          Holding{"h.yaml:5:30: error: unknown earlier step \"first\""});
}

TEST_CASE("rulesets are found by flag and by environment and in the user's folder") {
    const Desk desk;
    desk.write("mine/ours/ruleset.yaml", "extends: fangs");
    desk.write("data/muster/rulesets/theirs/ruleset.yaml", "extends: fangs");
    CHECK(
        desk.json("show examples/fangs-duel.yaml --ruleset ours --ruleset-path mine")["ruleset"] ==
        "ours");
    CHECK(desk.shell("MUSTER_PATH=/nowhere:mine muster rules ours").status == 0);
    CHECK(named(desk.json("rulesets")["rulesets"], "theirs")["plugin"].get<std::string>() ==
          Holding{"fangs.so"});
    CHECK(desk.refusal("rules ours") == Holding{"unknown ruleset \"ours\""});
}

TEST_CASE("a worked example that is wrong fails its check") {
    const Desk desk;
    const auto check = [&](const std::string& expectation) {
        desk.write("e.yaml",
                   "battle: examples/fangs-duel.yaml\nchecks: [{name: A hit, strike: {by: "
                   "Spearmen, at: Demons}, dice: 12 3, " +
                       expectation + "}]");
        return desk.shell("muster check e.yaml").status;
    };
    CHECK(
        check(
            "expect: {units: {Demons: {standing: 46}}, events: [{step: hit}, {step: defense}]}") ==
        0);
    CHECK(check("expect: {units: {Demons: {standing: 45}}}") == 1);
    CHECK(check("expect: {units: {Demons: {standing: 46.1}}}") == 1);
    CHECK(check("expect: {units: {Demons: {sitting: 46}}}") == 1);
    CHECK(check("expect: {events: [{step: defense}, {step: hit}]}") == 1);
    CHECK(check("absent: [{step: defense}]") == 1);
    CHECK(check("error: too few") == 1);
}

}  // namespace muster::tests
