// What should hold under every system. Each one's own rules are tested by its worked examples.
#include "support/desk.hpp"

namespace muster::tests {
namespace {

// Blue's share of the wins, with a draw as half.
double score(const std::string& system, const std::string& battle, int trials = 2000) {
    const Desk desk;
    desk.write("b.yaml", battle);
    const Json odds = desk.json(
        fmt::format("odds b.yaml --ruleset {} --option adnd.resolution=dice --seed 1 --trials {}",
                    system, trials));
    return number(named(odds["sides"], "Blue")["win"]["p"]) + number(odds["draw"]["p"]) / 2;
}

// Three standard errors above one half, for 2,000 trials.
constexpr double clearly_ahead = 0.534;

}  // namespace

TEST_CASE("slow: twice the men and veterans and plate all win more often than not") {
    for (const std::string& system : systems()) {
        CAPTURE(system);
        CHECK(score(system, duel("count: 40", "count: 20"), 20'000) > 0.511);
        CHECK(score(system, duel("count: 40, training: veteran",
                                 "count: 40, training: untrained")) > clearly_ahead);
        CHECK(score(system, duel("count: 40, armor: plate", "count: 40")) > clearly_ahead);
    }
}

TEST_CASE("slow: a level 10 hero helps his side of a mirror match") {
    for (const std::string& system : systems()) {
        for (const std::string place : {"", ", leads: Blues, general: true"}) {
            CAPTURE(system + place);
            CHECK(score(system,
                        "sides: [{name: Blue, units: [{name: Blues, count: 40}], heroes: [{name: "
                        "Ann, level: 10" +
                            place +
                            "}]},"
                            " {name: Red, units: [{name: Reds, count: 40}]}]",
                        20'000) > 0.511);
        }
    }
}

TEST_CASE("slow: a level 10 hero who leads 60 archers wins their mirror match") {
    for (const std::string& system : systems()) {
        CAPTURE(system);
        CHECK(score(system,
                    "{field: {gap: 100}, sides: [{name: Blue, units: [{name: Blues, like: archers, "
                    "count: 60}], heroes: [{name: Ann, level: 10, leads: Blues}]},"
                    " {name: Red, units: [{name: Reds, like: archers, count: 60}]}]}") > 0.55);
    }
}

TEST_CASE("slow: a mirror match is even and swapping the sides changes no odds") {
    const std::string blue =
        "{name: Blue, units: [{name: Blues, count: 30, weapon: spear}, {name: Bows, count: 15, "
        "missile: shortbow}]}";
    const std::string red = "{name: Red, units: [{name: Reds, count: 40, armor: leather}]}";
    for (const std::string& system : systems()) {
        CAPTURE(system);
        CHECK(score(system, duel("count: 50", "count: 50", "field: {gap: 100}"), 10'000) ==
              Near{0.5, 0.02});
        const auto ordered = [&](const std::string& first, const std::string& second) {
            return score(system,
                         fmt::format("{{field: {{gap: 100}}, sides: [{}, {}]}}", first, second),
                         10'000);
        };
        CHECK(ordered(blue, red) == Near{ordered(red, blue), 0.028});
    }
}

TEST_CASE("slow: 21 Earthdawn men are no worse than 20") {
    CHECK(score("earthdawn", duel("count: 21", "count: 20"), 20'000) > 0.5);
}

TEST_CASE("slow: every example comes to a decision under every system") {
    const Desk desk;
    for (const auto& entry : std::filesystem::directory_iterator(MUSTER_SOURCE "/examples")) {
        if (entry.path().extension() != ".yaml") {
            continue;
        }
        const Json rows = desk.json("compare --seed 1 --trials 100 examples/" +
                                    entry.path().filename().string())["results"];
        CHECK(rows.size() >= 5);
        for (const Json& row : rows) {
            CAPTURE(entry.path().stem().string() + " under " + row["label"].get<std::string>());
            CHECK(number(row["ends"]["stalemate"]["p"]) + number(row["ends"]["limit"]["p"]) < 0.05);
        }
    }
}

TEST_CASE("AD&D with dice takes the toll of its averages from units of any size") {
    const Desk desk;
    const auto toll = [&](int men, const std::string& flags) {
        desk.write("b.yaml", duel(fmt::format("like: archers, count: {}", men), "count: 10000000",
                                  "ruleset: adnd\nfield: {gap: 50}"));
        const Json struck = desk.json(
            "strike b.yaml --by Blues --at Reds --order shoot --trials 200 "
            "--seed 1 --option resolution=dice " +
            flags);
        return number(struck["casualties"]["mean"]) / men;
    };
    const std::string stated =
        "--set 'Blues.stats.adnd={thac0: 20, attacks: 2, damage: d6}' "
        "--set 'Reds.stats.adnd={armor_class: 9, hit_points: d6}'";
    // Half of two shots hit. A d6 takes (7/6)^(n - 1) hits to reach n, which for n on a d6
    // is 1.5216.
    for (const int men : {6'000, 10'000'000}) {
        CAPTURE(men);
        const double slack = 0.3 / std::sqrt(men);
        CHECK(toll(men, stated) == Near{1 / (std::pow(7.0 / 6, 6) - 1), slack});
        CHECK(toll(men, stated + " --option overkill=carried") == Near{1, 2 * slack});
    }
    const std::string host = "b.yaml --option resolution=dice --seed 3";
    const Json told = desk.json("run " + host);
    CHECK(desk.json("odds --trials 1 " + host)["units"][1]["casualties"]["mean"] ==
          told["units"][1]["dead"]);
    CHECK(desk.json("play " + host, "auto battle\n")["units"] == told["units"]);
}

TEST_CASE("the texts' own figures come out of their battles") {
    const Desk desk;
    const Json lord = desk.json("run examples/lord-and-orcs.yaml");
    CHECK(lord["rounds"] == 67);
    CHECK(number(lord["units"][1]["standing"]) == Near{46.4, 0.05});
    const Json slavers =
        desk.json("strike examples/borigon-clash.yaml --by Marines --at Slavers")["casualties"]
                                                                                 ["distribution"];
    CHECK(slavers.size() == 2);
    CHECK(slavers[1]["value"] == 24);
    CHECK(number(slavers[1]["p"]) == Near{0.0978, 5e-5});
    CHECK(
        number(desk.json(
            "strike examples/zoroaster-clash.yaml --by Guards --at Orcs")["casualties"]["mean"]) ==
        Near{346.5});
}

}  // namespace muster::tests
