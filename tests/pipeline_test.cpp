#include "support/desk.hpp"

namespace muster::tests {
namespace {

// Each unit takes `blow` men from its target in every round that they are in contact.
const char* const certain_blows = R"(
ruleset:
  name: certain
  extends: base
  attributes: {unit: {blow: {value: 1}, speed: {value: 0}, stride: {value: 50}}}
  modifiers: {harm: [{name: charge, when: order == 'charge', add: 2}]}
  pipelines:
    attack: [{id: cut, stage: casualties, count: blow + modifiers(harm), dead: 1}]
    round: [{change: fight, to: {rank: speed}}]
)";

Json fought(const std::string& blue, const std::string& red, const std::string& more = {},
            const std::string& flags = {}) {
    const Desk desk;
    desk.write("b.yaml", duel(blue, red, more + certain_blows));
    return desk.json("run b.yaml --explain " + flags);
}

std::string under_attack(const std::string& steps) {
    return duel("count: 20", "count: 20",
                "ruleset: {extends: base, terms: {squared: {of: [n], value: n * n}},"
                " pipelines: {attack: [" +
                    steps + "]}}");
}

Json first_event(const Json& run, const std::string& step) {
    const Json& events = run["events"];
    const auto found = std::find_if(events.begin(), events.end(),
                                    [&](const Json& event) { return event["step"] == step; });
    REQUIRE(found != events.end());
    return *found;
}

}  // namespace

TEST_CASE("equal ranks act together and both sides may fall at once") {
    const Json run = fought("count: 3", "count: 3");
    CHECK(run["winner"].is_null());
    CHECK(run["end"] == "defeat");
    CHECK(run["rounds"] == 3);
    CHECK(run["seconds"] == 90);
}

TEST_CASE("a higher rank strikes first and the fallen do not answer") {
    const Json run = fought("count: 3", "count: 3, stats: {certain: {speed: 1}}");
    CHECK(run["winner"] == "Red");
    CHECK(run["units"][1]["standing"] == 1);
}

TEST_CASE("casualties stop at the men who are left") {
    const Json red = fought("count: 9, stats: {certain: {blow: 50}}",
                            "count: 10, starts: {wounded: 2, dead: 1}")["units"][1];
    CHECK(red["standing"] == 0);
    CHECK(red["dead"] == 2);
    CHECK(red["wounded"] == 8);
    CHECK(red["status"] == "destroyed");
}

TEST_CASE("units close at their stride and an event names each modifier") {
    // 140 m closes to 40 in the first round, which is within a charge.
    const Json cut = first_event(fought("count: 9", "count: 9", "field: {gap: 140}"), "cut");
    CHECK(cut["round"] == 2);
    CHECK(cut["modifiers"] == Json{{"charge", 2}});
    CHECK(cut["values"]["count"] == 3);
    CHECK(first_event(fought("count: 9", "count: 9"), "cut")["modifiers"].empty());
}

TEST_CASE("the first line of orders that applies is taken") {
    const Json run = fought("count: 4, orders: [{do: withdraw, when: standing < 3}, hold]",
                            "count: 9, orders: [hold]", "", "--rounds 5");
    CHECK(run["end"] == "limit");
    CHECK(run["units"][0]["standing"] == 2);
    CHECK(run["units"][1]["standing"] == 7);
}

TEST_CASE("two hundred idle rounds are a stalemate") {
    const Json run =
        fought("count: 4, orders: [hold]", "count: 4, orders: [hold]", "field: {gap: 300}");
    CHECK(run["end"] == "stalemate");
    CHECK(run["rounds"] == 200);
}

TEST_CASE("a side with troops yet to arrive has not lost") {
    const Json run = fought("count: 9, arrives: 4", "count: 2");
    CHECK(first_event(run, "engine.arrive")["round"] == 4);
    CHECK(run["winner"] == "Blue");
    CHECK(first_event(fought("count: 9, arrives: 1 min", "count: 2"), "engine.arrive")["round"] ==
          3);
}

TEST_CASE("an objective is won by taking it or by holding it until the time") {
    const Desk desk;
    desk.write("b.yaml", std::string(certain_blows) + R"(
field: {size: [1000, 1000], objectives: [{name: Well, at: [500, 500]}]}
sides:
  - {name: Blue, wins: {take: Well}, units: [{name: Blues, count: 5, at: [500, 260], orders: [{do: move, to: Well}]}]}
  - {name: Red, wins: {hold: Well, until: 9}, units: [{name: Reds, count: 5, at: [900, 900], orders: [hold]}]}
)");
    const Json taken = desk.json("run b.yaml");
    CHECK(taken["winner"] == "Blue");
    CHECK(taken["end"] == "objective");
    CHECK(taken["rounds"] == 4);  // 190 m to come within 50, at 50 a round
    CHECK(desk.json("run b.yaml --set Red.wins.until=3")["winner"] == "Red");
    // Forest halves the pace.
    CHECK(desk.json("run b.yaml --set 'field.terrain=[{kind: forest, area: [0, 0, 1000, 1000]}]'")
              ["rounds"] == 8);
}

TEST_CASE("a line drawn up by default faces an enemy who is placed behind it") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 9", "count: 9, at: [1000, 100]", "ruleset: fangs"));
    CHECK(desk.json("show b.yaml")["units"][0]["facing_y"] == -1);
}

TEST_CASE("a target chosen inside a step that changes the actor ends with that step") {
    const Desk desk;
    desk.write("b.yaml", under_attack("{id: react, actor: target, do: [decide]},"
                                      "{id: hit, stage: casualties, count: 5}"));
    const Json units = desk.json("strike b.yaml --by Blues --at Reds --seed 1")["units"];
    CHECK(units[0]["standing"] == 20);
    CHECK(units[1]["standing"] == 15);
}

TEST_CASE("dice that are kept unrolled cannot be read twice as a number") {
    const Desk desk;
    const std::string kept = "{id: a, let: {r: d20 + 3}}, ";
    const std::string strike = "strike b.yaml --by Blues --at Reds";
    for (const std::string steps :
         {"{id: b, when: step.a.r >= 14 and step.a.r < 14, stage: casualties, count: 1}",
          "{id: b, let: {s: step.a.r + 1}}, {id: c, when: step.a.r > 9, stage: casualties, count: "
          "step.b.s}",
          "{id: b, stage: test, dice: step.a.r, at_least: 9}, {id: c, stage: casualties, count: "
          "step.a.r}",
          "{id: b, repeat: 2, do: [{id: c, stage: casualties, count: step.a.r}]}",
          "{id: b, stage: casualties, count: 'successes(step.a.r, 9) + successes(step.a.r, 20)'}",
          "{id: b, stage: casualties, count: term.squared(d20 + 3)}"}) {
        CAPTURE(steps);
        desk.write("b.yaml", under_attack(kept + steps));
        CHECK(desk.refusal(strike) == Holding{"write roll(d20 + 3)"});
    }
    // Each of these takes 2.5 men on average.
    for (const std::string steps :
         {"{id: b, stage: casualties, count: step.a.r}",
          "{id: b, stage: casualties, count: (roll(step.a.r) + roll(step.a.r)) / 2}",
          ("{id: b, when: mean(step.a.r) > 1, stage: casualties, count: step.a.r,"
           " otherwise: [{id: c, stage: casualties, count: step.a.r}]}"),
          "{id: b, stage: casualties, count: 'if(count > 1, 1 * step.a.r, 2 * step.a.r)'}",
          "{id: b, stage: casualties, count: term.squared(roll(step.a.r)) / 3}"}) {
        CAPTURE(steps);
        desk.write("b.yaml", under_attack("{id: a, let: {r: d4}}, " + steps));
        CHECK(number(desk.json(strike)["casualties"]["mean"]) == Near{2.5});
    }
}

TEST_CASE("a test's dice are asked for before those of what it must reach") {
    const Desk desk;
    desk.write("b.yaml",
               under_attack("{id: a, stage: test, dice: d20 + 2 * d4, at_least: d6},"
                            "{id: b, when: step.a.success, stage: casualties, count: 1}"));
    const Json events = desk.json("strike b.yaml --by Blues --at Reds --dice '20 1 6'")["events"];
    CHECK(events[0]["rolls"][0]["dice"] == "d20");
    CHECK(events[0]["rolls"][2]["dice"] == "d6");
    CHECK(events[0]["values"]["success"] == true);
}

TEST_CASE("a split unit is reported as one") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 45", "count: 20", "ruleset: earthdawn"));
    const Json blues = desk.json("run b.yaml --seed 1")["units"][0];
    CHECK(blues["parts"] == 3);
    CHECK(blues["count"] == 45);
    CHECK(number(blues["standing"]) + number(blues["wounded"]) + number(blues["dead"]) == 45);
}

}  // namespace muster::tests
