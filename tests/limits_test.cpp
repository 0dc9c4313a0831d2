#include "support/desk.hpp"

namespace muster::tests {
namespace {

std::string refusal_of(const std::string& battle) {
    const Desk desk;
    desk.write("b.yaml", battle);
    desk.write("loop.yaml", "extends: loop.yaml");
    desk.write("again.yaml", "include: [again.yaml]");
    return desk.refusal("odds b.yaml --trials 2");
}

std::string under(const std::string& house_rule) {
    return refusal_of(
        duel("count: 5", "count: 5", "ruleset: {extends: fortune, " + house_rule + "}"));
}

}  // namespace

TEST_CASE("a file past a limit is refused") {
    CHECK(refusal_of(std::string(2'000'001, '#')) ==
          Holding{"larger than the limit of 2,000,000 bytes"});
    CHECK(refusal_of(std::string(100'000, '[')) == Holding{"deep"});
    CHECK(refusal_of("a: &a [*a]") == Holding{"b.yaml:1:"});
    std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level) {
        laughs +=
            fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n",
                        level, level - 1);
    }
    CHECK(refusal_of(laughs) == Holding{"200,000"});
    CHECK(refusal_of(",") == Holding{"b.yaml:1:"});
}

TEST_CASE("a battle past a limit is refused") {
    CHECK(refusal_of(duel("count: 10000001", "count: 5", "ruleset: fangs")) ==
          Holding{"10,000,000"});
    CHECK(refusal_of(duel("count: 5, copies: 3000", "count: 5, copies: 3000", "ruleset: fangs")) ==
          Holding{"at most 5,000 units"});
    CHECK(refusal_of(duel("count: 9000000", "count: 5", "ruleset: earthdawn")) ==
          Holding{"more than 15,000 parts"});
    CHECK(refusal_of(duel("count: 5", "count: 5", "ruleset: fangs\nlimit: 1000001")) ==
          Holding{"1,000,000"});
}

TEST_CASE("a loop of like or include or extends is refused") {
    CHECK(refusal_of(duel("count: 5, like: Reds", "count: 5, like: Blues", "ruleset: fangs")) ==
          Holding{"is like itself"});
    CHECK(refusal_of(duel("count: 5", "count: 5", "ruleset: fangs\ninclude: [again.yaml]")) ==
          Holding{"includes itself"});
    CHECK(refusal_of(duel("count: 5", "count: 5", "ruleset: loop.yaml")) ==
          Holding{"extends itself"});
}

TEST_CASE("a chain may have 32 links and no more") {
    const Desk desk;
    const auto chains_of = [](int links) {
        std::string types = "{name: t0}";
        std::string terms = "t1: 1";
        std::string calls = "p1: []";
        std::string ruleset = "fortune";
        for (int link = 1; link < links; ++link) {
            types += fmt::format(", {{name: t{}, like: t{}}}", link, link - 1);
            terms += fmt::format(", t{}: term.t{}", link + 1, link);
            calls += fmt::format(", p{}: [p{}]", link + 1, link);
            ruleset = fmt::format("{{extends: {}}}", ruleset);
        }
        const std::string plain = "count: 5";
        return Names{
            duel(fmt::format("count: 5, like: t{}", links - 1), plain,
                 "ruleset: fangs\ntypes: [" + types + "]"),
            duel(plain, plain, "ruleset: " + ruleset),
            duel(plain, plain,
                 fmt::format("ruleset: {{extends: fortune, terms: {{{}}}, attributes: {{unit: {{a: "
                             "{{value: term.t{}}}}}}}}}",
                             terms, links)),
            duel(plain, plain,
                 fmt::format("ruleset: {{extends: fortune, pipelines: {{round: [p{}], {}}}}}",
                             links, calls))};
    };
    for (const std::string& battle : chains_of(32)) {
        desk.write("b.yaml", battle);
        CHECK(desk.json("show b.yaml")["units"].size() == 2);
    }
    for (const std::string& battle : chains_of(33)) {
        desk.write("b.yaml", battle);
        CHECK(desk.refusal("show b.yaml") == Holding{"more than 32"});
    }
}

TEST_CASE("rules that would never finish are refused") {
    CHECK(under("attributes: {unit: {a: {value: b}, b: {value: a}}}") ==
          Holding{"circular: a needs b needs a"});
    CHECK(under("terms: {t: term.t + 1}, attributes: {unit: {a: {value: term.t}}}") ==
          Holding{"leads back to itself"});
    CHECK(under("pipelines: {attack: [more], more: [attack]}") == Holding{"leads back to itself"});
    CHECK(under("pipelines: {round: [{id: a, repeat: 2000000, do: []}]}") ==
          Holding{"repeats at most 1,000,000 times"});
    CHECK(under("pipelines: {round: [{id: a, repeat: 1000000, do: [{id: b, repeat: 1000000, do: "
                "[]}]}]}") == Holding{"in one round"});
    CHECK(under("pipelines: {attack: [{id: a, stage: roll, dice: d1!}]}") == Holding{"explode"});
    CHECK(under("pipelines: {attack: [{id: a, stage: roll, dice: (count * 9999)d6}]}") ==
          Holding{"10,000"});
}

TEST_CASE("an account of too many dice and exact odds of too many units are refused") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 5", "count: 5",
                              "ruleset: {extends: fortune, pipelines: {round: [{id: a, repeat: "
                              "2000, do: [{id: b, stage: roll, dice: 10000d6}]}]}}"));
    CHECK(desk.refusal("run b.yaml") == Holding{"more than 10,000,000 dice"});
    desk.write("b.yaml", duel("count: 5, copies: 200", "count: 5", "ruleset: fangs"));
    CHECK(desk.refusal("odds b.yaml --exact") == Holding{"too many states"});
}

TEST_CASE("arithmetic that has no answer names its step and its trial") {
    const std::string error =
        under("pipelines: {attack: [{id: share, let: {x: 1 / (count - 5)}}]}");
    CHECK(error == Holding{"division by zero (step \"share\" for"});
    CHECK(error == Holding{"trial 0 of seed"});
    CHECK(under("attributes: {unit: {a: {value: 2}}}, pipelines: {round: [{id: s, scene: unit, do: "
                "[{id: g, set: {a: a * a}}]}]}") == Holding{"too large"});
}

}  // namespace muster::tests
