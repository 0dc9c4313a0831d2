#include "support/desk.hpp"

namespace muster::tests {
namespace {

// A system with these sections, in which ten men meet ten.
void write_battle(const Desk& desk, const std::string& sections,
                  const std::string& blue = "count: 10") {
    desk.write("mine/ruleset.yaml", "name: mine\nversion: 2.1\nextends: base\n" + sections);
    desk.write("b.yaml", duel(blue, "count: 10", "ruleset: ./mine"));
}

const char* const no_attack = "  attack: [{id: nothing, let: {a: 1}}]\n";

}  // namespace

TEST_CASE("a run that fails prints its story, and what the failing step had read") {
    const Desk desk;
    write_battle(desk, R"(
terms: {spare: target.standing - 8}
pipelines:
  attack:
    - {id: blow, stage: casualties, count: 1, say: "{actor} strike."}
    - {id: share, let: {each: standing / term.spare}}
)");
    const Ran ran = desk.shell("muster run b.yaml");
    CHECK(ran.status == 1);
    CHECK(ran.out == Holding{"Blues"});
    CHECK(ran.out == Holding{"stops in round 2, at step \"share\""});
    CHECK(ran.err == Holding{"zero"});
    const Json json = Json::parse(desk.shell("muster run b.yaml --format json").out);
    CHECK(json["failed_step"]["read"] ==
          Json{{"standing", 9}, {"target.standing", 8}, {"term.spare", 0}});
    CHECK(json["events"][0]["text"] == Holding{"strike."});
}

TEST_CASE("show works a formula out for a unit, and roll sends there") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 5, level: 4", "count: 7", "ruleset: adnd"));
    const Json units = desk.json(
        "show b.yaml --formula 'hit_dice * target.count' --unit Blues --target Reds")["units"];
    CHECK(units ==
          Json::parse(
              R"([{"name": "Blues", "value": 28, "inputs": {"hit_dice": 4, "target.count": 7}}])"));
    CHECK(desk.json("show b.yaml --formula 'hit_points + count'")["units"][1]["value"] == "d8+7");
    CHECK(desk.refusal("show b.yaml --formula target.count") == Holding{"--target"});
    CHECK(desk.refusal("roll hit_dice --ruleset adnd") == Holding{"muster show BATTLE --formula"});
}

TEST_CASE("a trace says why each step was skipped, and what each changed") {
    const Desk desk;
    write_battle(desk, R"(
terms: {few: standing < 5}
pipelines:
  attack:
    - {id: rage, when: term.few or standing > 20, stage: casualties, count: 9}
    - {id: trample, when: standing > 0 and mounted, stage: casualties, count: 9}
    - {id: blow, stage: casualties, count: 3, dead: 1}
)");
    const std::string text = desk.text("run b.yaml --rounds 1 --trace attack");
    CHECK(
        text ==
        Holding{"rage: skipped, as term.few or standing > 20 is false (term.few no, standing 10)"});
    CHECK(text == Holding{"trample: skipped, as mounted is never true in this battle"});
    CHECK(text == Holding{"changed Reds.standing 10 → 7, Reds.wounded 0 → 2, Reds.dead 0 → 1"});
    CHECK(desk.refusal("run b.yaml --trace atack") == Holding{"did you mean \"attack\"?"});
}

TEST_CASE("slow: a trace changes nothing in a battle") {
    const Desk desk;
    for (const std::string& system : systems()) {
        const std::string command =
            "run examples/river-ford.yaml --seed 3 --rounds 4 --ruleset " + system;
        Json traced = desk.json(command + " --trace round");
        CHECK(!traced["trace"].empty());
        traced.erase("trace");
        CHECK_MESSAGE(traced == desk.json(command), system);
    }
}

TEST_CASE("one roll of a pool is counted in several ways") {
    const Desk desk;
    write_battle(desk, R"(
pipelines:
  attack:
    - {id: throw, stage: successes, dice: (count / 2)d6, at_least: {sixes: 6, hits: 4}, at_most: {ones: 1}}
    - {id: toll, stage: casualties, count: step.throw.hits, dead: step.throw.sixes}
)");
    const std::string strike = "strike b.yaml --by Blues --at Reds";
    CHECK(desk.json(strike + " --dice '6 4 1 5 1'")["events"][0]["values"] ==
          Json{{"sixes", 1}, {"hits", 3}, {"ones", 2}});
    const Json played =
        desk.json("play b.yaml --save g.yaml", "doctrine all\ntype all\n\n6 4 1 5 1\n1 1 1 1 1\n");
    CHECK(played["units"][1]["standing"] == 7);
    CHECK(played["units"][1]["dead"] == 1);
    // Were the sixes rolled apart from the hits, some would be lost for want of a hit.
    const Json exact = desk.json(strike);
    CHECK(number(exact["casualties"]["mean"]) == Near{2.5});
    CHECK(number(exact["dead"]["mean"]) == Near{5.0 / 6});
    const Json many =
        desk.json(strike + " --set Blues.count=1200 --set Reds.count=1200 --trials 400 --seed 1");
    // Five standard errors each.
    CHECK(number(many["casualties"]["mean"]) == Near{300, 3.1});
    CHECK(number(many["dead"]["mean"]) == Near{100, 2.3});
}

TEST_CASE("the rules can end a battle, and show a tally of their own") {
    const Desk desk;
    write_battle(desk, std::string(R"(
attributes: {side: {tokens: {type: int, tally: true}}}
pipelines:
  round:
    - id: score
      scene: side
      do:
        - {id: earn, when: d2 == 2, add: {tokens: 1}}
        - {id: enough, when: tokens >= 1, stage: win}
)") + no_attack);
    const Json run = desk.json("run b.yaml --dice '1 1 1 2'");
    CHECK(run["winner"] == "Red");
    CHECK(run["end"] == "rules");
    CHECK(run["rounds"] == 2);
    CHECK(run["tallies"][1] == Json{{"name", "tokens"}, {"of", "Red"}, {"value", 1}});
    CHECK(desk.text("run b.yaml --dice '2 2'") == Holding{"both sides have won by the rules"});
    // One, the other or both have a token, each as likely.
    for (const auto& [flags, within] :
         {std::pair("--exact", 1e-6), std::pair("--trials 20000 --seed 1", 0.02)}) {
        const Json odds = desk.json(std::string("odds b.yaml ") + flags);
        CHECK(number(odds["sides"][0]["win"]["p"]) == Near{1.0 / 3, within});
        CHECK(number(odds["draw"]["p"]) == Near{1.0 / 3, within});
        CHECK(number(odds["tallies"][0]["value"]["mean"]) == Near{2.0 / 3, within});
    }
    CHECK(desk.text("odds b.yaml --exact") == Holding{"tokens Blue 0.67"});
}

TEST_CASE("a reaction calls attack once") {
    const Desk desk;
    const std::string rules = R"(
pipelines:
  attack:
    - {id: blow, let: {force: floor(standing / 3)}}
    - {id: reply, call: attack, actor: target, target: actor, once: true}
    - {id: toll, stage: casualties, count: step.blow.force}
)";
    write_battle(desk, rules, "count: 18");
    const Json units = desk.json("strike b.yaml --by Blues --at Reds --seed 1")["units"];
    CHECK(units[0]["standing"] == 18 - 3);
    CHECK(units[1]["standing"] == 10 - 6);
    write_battle(desk, "pipelines: {attack: [{id: reply, call: attack}]}");
    CHECK(desk.refusal("run b.yaml") == Holding{"once: true"});
}

TEST_CASE("a ruleset's words serve its battles, and change no other ruleset's") {
    const Desk desk;
    write_battle(
        desk,
        std::string(
            "words: {weapon: {scythe: {like: axe, power: 6.5}, sword: {power: 9}}}\npipelines:\n") +
            no_attack,
        "count: 10, weapon: scythe");
    const auto powers = [&](const std::string& flags) {
        const Json units =
            desk.json("show b.yaml --formula described.weapon.power " + flags)["units"];
        return Json{units[0]["value"], units[1]["value"]};
    };
    CHECK(powers("") == Json{6.5, 9});
    CHECK(powers("--ruleset fangs") == Json{6.5, 4.5});
    CHECK(powers("--set words.weapon.sword.power=2") == Json{6.5, 2});
    CHECK(powers("--ruleset-path . --set ruleset=mine") == Json{6.5, 9});
    CHECK(powers("--set Reds.weapon=longsword") == Json{6.5, 9});
    desk.text("play b.yaml --save g.yaml");
    desk.shell("rm -r mine");
    CHECK(desk.json("play g.yaml")["units"].size() == 2);
}

TEST_CASE(
    "a ruleset keeps its name in a folder that an archive has named, and results give its "
    "version") {
    const Desk desk;
    write_battle(desk, "pipelines: {attack: [{id: blow, stage: casualties, count: 1}]}");
    desk.write(
        "mine/examples/a.yaml",
        "checks: [{name: It is known, battle: ../../b.yaml, show: {}, expect: {ruleset: mine}}]");
    CHECK(desk.json("run b.yaml")["ruleset_version"] == "2.1");
    CHECK(
        desk.json("balance b.yaml --unit Reds --ruleset ./mine")["results"][0]["ruleset_version"] ==
        "2.1");
    desk.shell("mv mine mine-main");
    desk.write("b.yaml", duel("count: 5", "count: 5", "ruleset: mine"));
    CHECK(desk.json("check mine-main --only examples")["sound"] == true);
    CHECK(desk.json(
              "compare b.yaml --ruleset mine --ruleset-path .")["results"][0]["ruleset_version"] ==
          "2.1");
}

TEST_CASE("an author's slips are named for what they are") {
    const Desk desk;
    const auto refusal_of = [&](const std::string& rules) {
        desk.write("r.yaml", rules);
        return desk.refusal("run examples/fangs-duel.yaml --ruleset r.yaml");
    };
    const std::string setup = "extends: fangs\npipelines:\n  setup:\n";
    CHECK(refusal_of(setup + "    - {id: a, when: max(1, 2) > 1, say: Hi.}\n") ==
          Holding{"r.yaml:4:21: error: a comma ends a value"});
    CHECK(refusal_of(setup + "    - {id: a, say: Well, well}\n") ==
          Holding{"if it is part of \"say\", put that in quotes"});
    CHECK(refusal_of(setup + "    - {id: a, set: {battle.gap: 5}}\n") ==
          Holding{"battle.gap can be read, but not set"});
    CHECK(desk.refusal("run examples/fangs-duel.yaml --set battle.gap=5") ==
          Holding{"write field.gap=5"});
    CHECK(refusal_of("# nothing yet\n") == Holding{"this ruleset is empty"});
    CHECK(refusal_of("name: grim\n") == Holding{"this ruleset extends nothing"});
    CHECK(refusal_of(setup + "    - {id: a, let: {b: 1}, say: \"{x}\"\n\n    # it's next\n    - "
                             "id: b\n      about: >-\n        [ odd\n") ==
          Holding{"r.yaml:4:7: error: the { that opens here is not closed"});
    desk.write("e.yaml",
               "checks: [{name: A, battle: examples/fangs-duel.yaml, run: {rounds: 1}, expect: "
               "{events: [{step: hit, round: 9}]}}]");
    const std::string failure = desk.shell("muster check e.yaml --ruleset fangs").out;
    CHECK(failure == Holding{"round: expected 9, and found 1"});
    CHECK(failure.find("\":") == std::string::npos);
}

}  // namespace muster::tests
