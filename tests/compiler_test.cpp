// The passes change nothing that a battle can show, and do what they are for.
#include "analysis/question.hpp"
#include "check/agreement.hpp"
#include "compile/programs.hpp"
#include "input/yaml.hpp"
#include "support/desk.hpp"
#include "support/generated_rules.hpp"

#include <algorithm>

namespace muster::tests {
namespace {

ScenarioPtr skirmish_under(const std::string& rules) {
    const std::string battle = "ruleset: " + rules + R"(
limit: 6
field: {gap: 60}
sides:
  - name: Blue
    units: [{name: Foot, count: 40}, {name: Horse, count: 12, mount: horse, training: elite}]
    heroes: [{name: Captain, level: 4, leads: Foot}]
  - name: Red
    units: [{name: Bows, count: 14, missile: shortbow, copies: 2}, {name: Axes, count: 31, training: veteran}]
    heroes: [{name: Champion, level: 2}]
)";
    return Question(shipped(), parse_yaml(battle, "a skirmish"), {}, "").scenario();
}

void agree_on_generated_rules(std::uint64_t first, std::uint64_t end) {
    for (std::uint64_t seed = first; seed < end; ++seed) {
        const std::string rules = generated_rules(seed);
        CAPTURE(seed);
        CAPTURE(rules);
        const ScenarioPtr scenario = skirmish_under(rules);
        CHECK_NOTHROW(check_agreement(*scenario, compile_up_to("optimised", *scenario), 3));
    }
}

int count_in(const Json& listing, const std::string& step, const std::string& opcode) {
    const Json& program = listing["program"];
    return static_cast<int>(std::count_if(program.begin(), program.end(), [&](const Json& line) {
        return line["step"] == step && line["instruction"].get<std::string>().starts_with(opcode);
    }));
}

}  // namespace

TEST_CASE("the optimised machine agrees with the reference on generated rulesets") {
    agree_on_generated_rules(0, 8);
}

TEST_CASE("slow: it agrees on many more") {
    agree_on_generated_rules(8, 150);
}

TEST_CASE("the reference finds a program that differs by one instruction") {
    const ScenarioPtr scenario = skirmish_under(
        "{extends: base, pipelines: {attack: [{id: cut, stage: casualties, count: roll(d4) + "
        "standing / 10}]}}");
    Program program = compile_up_to("pruned", *scenario);
    check_agreement(*scenario, program, 1);
    for (std::size_t at = 0; at < program.code.size(); ++at) {
        if (program.code[at].op == Op::add && program.sites[program.site_of[at]].step == "cut") {
            program.code[at].op = Op::maximum;
        }
    }
    CHECK_THROWS_AS(check_agreement(*scenario, program, 1), Fault);
}

TEST_CASE("each stage of compiling can be printed, and leaves less to do") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 9, mount: horse", "count: 9", R"(
ruleset:
  extends: base
  pipelines:
    round: [{id: all, scene: all, do: [{id: strike, target: nearest(enemies), call: attack}]}]
    attack:
      - {id: heroic, when: hero, stage: casualties, count: 3}
      - {id: trample, when: mounted, stage: casualties, count: 'distance(actor, target) + distance(actor, target)'}
)"));
    const auto at = [&](const std::string& stage) {
        return desk.json("show b.yaml --program " + stage);
    };
    // The battle has no heroes; two kinds of troops and the other rows; and riders of one kind.
    CHECK(count_in(at("plain"), "heroic", "stage:casualties") == 1);
    CHECK(count_in(at("pruned"), "heroic", "stage:casualties") == 0);
    CHECK(count_in(at("specialised"), "trample", "distance") == 3 * 2);
    CHECK(count_in(at("optimised"), "trample", "jump_unless") == 0);
    CHECK(count_in(at("optimised"), "trample", "distance") == 1);
}

}  // namespace muster::tests
