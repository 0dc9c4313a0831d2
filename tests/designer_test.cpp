#include "support/desk.hpp"

namespace muster::tests {
namespace {

// With no dice: whoever has the greater `might` destroys the other in one round.
std::string rule_of_might(const std::string& might) {
    return "extends: base\nattributes: {unit: {might: {value: '" + might +
           "'}}}\n"
           "pipelines: {attack: [{id: win, when: might >= target.might, stage: casualties, count: "
           "target.standing}]}";
}

}  // namespace

TEST_CASE("compare shows every system and a diceless one as a verdict with its dice beside it") {
    const Desk desk;
    const Json rows = desk.json("compare examples/river-ford.yaml --trials 10 --seed 1")["results"];
    Names labels;
    std::transform(rows.begin(), rows.end(), std::back_inserter(labels),
                   [](const Json& row) { return row["label"]; });
    CHECK(labels == Names{"earthdawn", "adnd", "adnd (dice)", "borigon", "fangs", "zoroaster"});
    CHECK(rows[1]["method"] == "deterministic");
    CHECK(rows[2]["method"] == "sampled");
    CHECK(rows[2]["options"] == Json{{"adnd.resolution", "dice"}});
    const std::string text = desk.text("compare examples/fangs-duel.yaml --trials 10 --seed 1");
    CHECK(text == Holding{"no dice: a verdict"});
    CHECK(text == Holding{"stated The file states this system's numbers for Spearmen and Demons."});
}

TEST_CASE("--vary tries each value on the same seeds and gives each difference an interval") {
    const Desk desk;
    const std::string question = "compare examples/fangs-duel.yaml --vary Demons.count=50..70:10 ";
    const Json exact = desk.json(question + "--exact")["results"];
    const Json sampled = desk.json(question + "--seed 1 --trials 4000")["results"];
    REQUIRE(sampled.size() == 3);
    CHECK(sampled[2]["set"] == Json{{"Demons.count", 70}});
    CHECK(
        sampled[2]["sides"] ==
        desk.json(
            "odds examples/fangs-duel.yaml --set Demons.count=70 --seed 1 --trials 4000")["sides"]);
    const Json& change = sampled[2]["difference"]["win"];
    const double truth =
        number(exact[2]["sides"][0]["win"]["p"]) - number(exact[0]["sides"][0]["win"]["p"]);
    CHECK(number(change["p"]) == Near{truth, number(change["high"]) - number(change["low"])});
    // Independent trials would give a width of about 0.04.
    CHECK(number(change["high"]) - number(change["low"]) < 0.03);
    CHECK(
        desk.json("compare examples/fangs-duel.yaml --trials 5 --vary 'Demons.traits=[],[fearless, "
                  "scouts]' --vary Spearmen.armor=none,mail")["results"]
            .size() == 4);
    CHECK(desk.refusal("compare examples/fangs-duel.yaml --vary Demons.count=1..9999") ==
          Holding{"at most 200 values"});
}

TEST_CASE("in a sweep a house rule is measured against its parent at the same value") {
    const Desk desk;
    desk.write("ours.yaml", "extends: fangs\noptions: {quick: true}");
    const Json rows = desk.json(
        "compare examples/fangs-duel.yaml --ruleset fangs --ruleset ours.yaml --vary "
        "Demons.count=50,40 --trials 9")["results"];
    CHECK(rows[1]["difference"]["from"] == "fangs, Demons.count=50");
    CHECK(rows[3]["difference"]["from"] == "fangs, Demons.count=40");
    CHECK(desk.json("compare examples/fangs-duel.yaml --ruleset all --ruleset ours.yaml --trials 2")
              ["results"]
                  .size() == 7);
}

TEST_CASE("a variant is measured against the battle as it stands, which is always a row") {
    const Desk desk;
    const std::string sweep = "compare examples/fangs-duel.yaml --trials 9 --vary ";
    const Json apart = desk.json(sweep + "Demons.count=20,80")["results"];
    CHECK(apart[0]["label"] == "as it stands");
    CHECK(apart[2]["difference"]["from"] == "as it stands");
    const Json among = desk.json(sweep + "Demons.count=20,50")["results"];
    CHECK(among.size() == 2);
    CHECK(among[0]["difference"]["from"] == "Demons.count=50");
}

TEST_CASE("a house rule with dice is measured against its parent's dice row") {
    const Desk desk;
    desk.write("ours.yaml", "extends: adnd\noptions: {resolution: dice}");
    const Json rows =
        desk.json("compare examples/fangs-duel.yaml --ruleset adnd --ruleset ours.yaml --trials 9")
            ["results"];
    CHECK(rows[2]["difference"]["from"] == "adnd (dice)");
}

TEST_CASE("balance finds the even count and says so when there is none") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 10", "count: 37"));
    const auto balanced = [&](const std::string& might) {
        desk.write("r.yaml", rule_of_might(might));
        return desk.json("balance b.yaml --unit Blues --ruleset r.yaml")["results"][0];
    };
    CHECK(balanced("count")["count"] == 37);
    const Json fewer_win = balanced("-count");
    CHECK(fewer_win["count"] == 37);
    CHECK(fewer_win["remark"].get<std::string>() ==
          Holding{"More men do not always win more often"});
    const Json none = balanced("side.facing_y");
    CHECK(none["count"].is_null());
    CHECK(none["remark"].get<std::string>() == Holding{"No count from 1 to"});
}

TEST_CASE("balance of a mirror match is near the other side's count") {
    const Desk desk;
    // Each man adds a point to an opposed roll, so one more or fewer is worth about 8%.
    desk.write("b.yaml", duel("count: 10", "count: 40", R"(
ruleset:
  extends: base
  pipelines:
    attack: [{id: win, when: d12 + count > d12 + target.count, stage: casualties, count: target.standing}]
)"));
    const Json row = desk.json("balance b.yaml --unit Blues --seed 1 --trials 1000")["results"][0];
    CHECK(row["count"] == 40);
    CHECK(row["range"] == Json{40, 40});
    CHECK(number(row["win"]["high"]) > number(row["win"]["low"]));
}

TEST_CASE("matrix fights every pair of a roster") {
    const Desk desk;
    desk.write("r.yaml", rule_of_might("described.level * count"));
    desk.write("t.csv", "name,level,count\nA,1,\nB,2,\nC,9,10\n");
    const Json pairs = desk.json("matrix t.csv --ruleset r.yaml")["results"][0]["pairs"];
    Names wins;
    for (const Json& pair : pairs) {
        if (pair["win"]["p"] == 1) {
            wins.push_back(pair["type"].get<std::string>() + pair["against"].get<std::string>());
        }
    }
    CHECK(pairs.size() == 6);
    CHECK(wins == Names{"AC", "BA", "BC"});
}

TEST_CASE("strike sets several rulesets side by side") {
    const Json rows = Desk().json(
        "strike examples/fangs-duel.yaml --by Spearmen --at Demons --ruleset fangs --ruleset "
        "earthdawn")["results"];
    REQUIRE(rows.size() == 2);
    CHECK(rows[0]["casualties"]["distribution"][1]["value"] == 4);
    CHECK(number(rows[0]["casualties"]["distribution"][1]["p"]) == Near{0.28});
    double all = 0;
    for (const Json& outcome : rows[1]["casualties"]["distribution"]) {
        all += number(outcome["p"]);
    }
    CHECK(all == Near{1});
}

}  // namespace muster::tests
