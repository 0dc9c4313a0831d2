#include "analysis/sampling.hpp"
#include "benchmark/hard_coded_duel.hpp"
#include "benchmark/signature.hpp"
#include "input/yaml.hpp"
#include "support/desk.hpp"

namespace muster::tests {
namespace {

const char* const plain_duel = "'" MUSTER_SOURCE "/tools/benchmark/plain-duel.yaml'";

// Each round, each of two heroes falls with one chance in four.
std::string coin_duel(const std::string& more = {}) {
    return duel("count: 1", "count: 1", more + R"(
ruleset:
  extends: base
  pipelines:
    attack: [{id: hit, stage: test, dice: d4, at_least: 4}, {id: fall, when: step.hit.success, stage: casualties, count: 1}]
)");
}

}  // namespace

TEST_CASE("the Wilson interval is the published one") {
    // Newcombe's example of 81 in 263.
    const Probability chance = sampled_chance(81, 263);
    CHECK(chance.low == Near{0.2553, 5e-5});
    CHECK(chance.high == Near{0.3662, 5e-5});
    CHECK(sampled_chance(0, 20).high == Near{0.1611, 5e-5});
}

TEST_CASE("exact odds sum the series that arithmetic gives") {
    const Desk desk;
    desk.write("b.yaml", coin_duel());
    // A round decides with chance 7/16: 3/16 each way, and 1/16 for both.
    const Json odds = desk.json("odds b.yaml --exact");
    CHECK(odds["method"] == "exact");
    CHECK(number(odds["sides"][0]["win"]["p"]) == Near{3.0 / 7});
    CHECK(number(odds["draw"]["p"]) == Near{1.0 / 7});
    CHECK(number(odds["rounds"]["mean"]) == Near{16.0 / 7, 1e-7});
    CHECK(number(odds["seconds"]["mean"]) == Near{30 * 16.0 / 7, 1e-5});
    CHECK(odds["rounds"]["p50"] == 2);
    CHECK(odds["rounds"]["p90"] == 5);
    for (const std::string limit : {"--rounds 2", "--set 'limit=1 min'"}) {
        const Json brief = desk.json("odds b.yaml --exact " + limit);
        CHECK(number(brief["sides"][0]["win"]["p"]) == Near{3.0 / 16 * (1 + 9.0 / 16)});
        CHECK(number(brief["ends"]["limit"]["p"]) == Near{81.0 / 256});
    }
}

TEST_CASE("slow: exact odds give the duels' printed figures") {
    const Desk desk;
    const Json earthdawn = desk.json("odds examples/earthdawn-duel.yaml --exact");
    CHECK(number(earthdawn["sides"][0]["win"]["p"]) == Near{0.645522637, 1e-6});
    CHECK(number(earthdawn["rounds"]["mean"]) == Near{3.383, 5e-4});
    CHECK(number(earthdawn["unresolved"]) < 1e-6);
    const Json fangs = desk.json("odds examples/fangs-duel.yaml --exact");
    CHECK(number(fangs["sides"][0]["win"]["p"]) == Near{0.701357920, 1e-6});
    CHECK(number(fangs["sides"][1]["win"]["p"]) == Near{0.270265316, 1e-6});
    CHECK(number(fangs["draw"]["p"]) == Near{0.028376764, 1e-6});
    CHECK(number(desk.json(std::string("odds --exact ") + plain_duel)["sides"][0]["win"]["p"]) ==
          Near{0.99933939, 1e-6});
}

TEST_CASE("slow: exact and sampled odds agree under every ruleset") {
    const Desk desk;
    desk.write("units.yaml", duel("count: 4, training: veteran, orders: [attack]",
                                  "count: 5, weapon: axe, orders: [attack]",
                                  "options: {adnd: {resolution: dice}}"));
    // Borigon's grazes and AD&D's rolled hit points make too many states for more men.
    desk.write("few.yaml", duel("count: 1, weapon: spear, quality: magic",
                                "count: 1, weapon: spear, quality: magic, shield: true",
                                "options: {adnd: {resolution: dice}}"));
    for (const std::string& system : systems()) {
        CAPTURE(system);
        const std::string question = fmt::format(
            "odds {} --rounds 6 --ruleset {}",
            system == "borigon" || system == "adnd" ? "few.yaml" : "units.yaml", system);
        const Json exact = desk.json(question + " --exact");
        const Json sampled = desk.json(question + " --trials 40000 --seed 1");
        REQUIRE(exact["method"] == "exact");
        CHECK(number(exact["unresolved"]) < 1e-6);
        // Four standard errors, at their widest.
        CHECK(number(sampled["sides"][0]["win"]["p"]) ==
              Near{number(exact["sides"][0]["win"]["p"]), 0.01});
        CHECK(number(sampled["sides"][1]["casualties"]["mean"]) ==
              Near{number(exact["sides"][1]["casualties"]["mean"]), 0.05});
        CHECK(number(sampled["rounds"]["mean"]) == Near{number(exact["rounds"]["mean"]), 0.05});
    }
}

TEST_CASE("slow: a battle with too many states is refused with a pointer to sampling") {
    CHECK(Desk().refusal("odds examples/river-ford.yaml --exact") ==
          Holding{"leave out --exact to sample it"});
}

TEST_CASE("intervals cover the true chance about 95 times in 100") {
    const ScenarioPtr coins =
        Question(shipped(), parse_yaml(coin_duel(), "coins"), {}, "").scenario();
    const Program program = compile_battle(*coins, Style::quiet);
    int covered = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Probability win = sample(coins, program, {seed, 200, 0, false, 1}).win(0);
        covered += win.low <= 3.0 / 7 && 3.0 / 7 <= win.high ? 1 : 0;
    }
    CHECK(covered == Near{950, 25});
}

TEST_CASE("threads: one seed gives the same bytes on 1 and 2 and 7") {
    const Desk desk;
    for (const std::string question : {"compare examples/river-ford.yaml --trials 40",
                                       "odds examples/fangs-duel.yaml --within 2%"}) {
        const std::string asked = question + " --seed 5 --format json --threads ";
        const std::string alone = desk.text(asked + "1");
        CHECK(desk.text(asked + "2") == alone);
        CHECK(desk.text(asked + "7") == alone);
    }
}

TEST_CASE("--within samples until every interval is that narrow and little longer") {
    const Desk desk;
    desk.write("b.yaml", coin_duel());
    const Json odds = desk.json("odds b.yaml --within 1% --seed 1");
    CHECK(number(odds["sides"][0]["win"]["high"]) - number(odds["sides"][0]["win"]["low"]) <= 0.02);
    // 1.96² × (3/7)(4/7) / 0.01²
    CHECK(number(odds["trials"]) == Near{9408, 600});
}

TEST_CASE("--within keeps the trials of variants paired") {
    const Desk desk;
    const std::string compare =
        "compare examples/fangs-duel.yaml --vary Demons.count=50,53,80 --seed 1 ";
    const Json rows = desk.json(compare + "--within 2%")["results"];
    CHECK(rows[1]["trials"] == rows[0]["trials"]);
    CHECK(rows[2]["trials"] == rows[0]["trials"]);
    CHECK(rows == desk.json(compare + "--trials " + rows[0]["trials"].dump())["results"]);
    for (const Json& row : rows) {
        const Json& win = row["sides"][0]["win"];
        CHECK(number(win["high"]) - number(win["low"]) <= 0.04);
    }
}

TEST_CASE("run --trial replays that trial of odds") {
    const Desk desk;
    double casualties = 0;
    for (int trial = 0; trial < 4; ++trial) {
        const Json demons = desk.json(
            fmt::format("run examples/fangs-duel.yaml --seed 9 --trial {}", trial))["units"][1];
        casualties += number(demons["wounded"]) + number(demons["dead"]);
    }
    CHECK(number(desk.json(
              "odds examples/fangs-duel.yaml --seed 9 --trials 4")["sides"][1]["casualties"]
                                                                  ["mean"]) ==
          Near{casualties / 4});
    const Json odds = desk.json("odds examples/fangs-duel.yaml --seed 9 --trials 500");
    CHECK(desk.json("run examples/fangs-duel.yaml --seed 9 --trial " +
                    odds["typical_trial"].dump())["winner"] == "Barony");
    CHECK(desk.json("run examples/fangs-duel.yaml --seed 9 --trial " +
                    odds["upset_trial"].dump())["winner"] == "Ice");
}

TEST_CASE("the Earthdawn duel is die for die the one written straight into C++") {
    const Odds odds = sample_battle(
        Question::about(MUSTER_SOURCE "/examples/earthdawn-duel.yaml", shipped()).scenario(),
        {3, 3000});
    int same = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        same +=
            (odds.first_trials[trial].winner == 0) == benchmarks::hard_coded_duel(3, trial) ? 1 : 0;
    }
    CHECK(same == 3000);
}

// A change here is right only if a rule was meant to change. tools/bench prints the new value.
TEST_CASE("the signature of behaviour is as recorded") {
    CHECK(benchmarks::signature_of_behaviour(shipped()) == "2fef0d8bf201a385");
}

TEST_CASE("threads: stopping early keeps the trials done so far") {
    const ScenarioPtr coins =
        Question(shipped(), parse_yaml(coin_duel(), "coins"), {}, "").scenario();
    int polls = 0;
    const Odds odds = sample_battle(
        coins,
        {1, 1'000'000'000, 0, false, 2, [&](const std::string&, double) { return ++polls < 4; }});
    CHECK(odds.interrupted);
    CHECK(odds.tally.total > 0);
    CHECK(odds.tally.sides[0].wins + odds.tally.sides[1].wins + odds.tally.draws ==
          odds.tally.total);
}

}  // namespace muster::tests
