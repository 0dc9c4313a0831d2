#include "dice/rolling.hpp"

#include "support/desk.hpp"

namespace muster::tests {

TEST_CASE("dice have the chances that counting gives") {
    const Desk desk;
    const auto chance_of = [&](const std::string& dice, int total) {
        const Json spread = desk.json("roll '" + dice + "' --exact");
        for (const Json& outcome : spread["distribution"]) {
            if (outcome["value"] == total) {
                return number(outcome["p"]);
            }
        }
        return 0.0;
    };
    CHECK(chance_of("3d6+2", 12) == Near{27.0 / 216});
    CHECK(chance_of("D%", 100) == Near{0.01});
    CHECK(chance_of("4d6kh3", 18) == Near{21.0 / 1296});
    CHECK(chance_of("2D20KL1", 1) == Near{39.0 / 400});
    CHECK(chance_of("d6!", 6) == 0);
    CHECK(chance_of("d6!", 14) == Near{1.0 / 216});
    CHECK(chance_of("d6-d6", -5) == Near{1.0 / 36});
    CHECK(chance_of("successes(5d10, 7)", 2) == Near{10 * 0.16 * 0.216});
    CHECK(chance_of("max(d6, d6)", 6) == Near{11.0 / 36});
    CHECK(number(desk.json("roll 'd6!' --exact")["mean"]) == Near{4.2});
}

TEST_CASE("typed faces are taken in order with each die's extra rolls straight after it") {
    const Desk desk;
    const Json rolled = desk.json("roll 'd20!+d6!+1' --dice '20 6 6 1'");
    CHECK(rolled["total"] == 34);
    CHECK(rolled["faces"] == Json{20, 6, 6, 1});
    CHECK(desk.json("roll 3d6 --dice =16")["total"] == 16);
    CHECK(desk.json("roll 'step(20)' --ruleset earthdawn --dice '3 2 1'")["dice"] ==
          "d20!+d8!+d6!");
}

TEST_CASE("typed dice that do not fit are an error that names the roll") {
    const Desk desk;
    CHECK(desk.refusal("roll 2d6 --dice '7 1'") == Holding{"a d6 cannot show 7"});
    CHECK(desk.refusal("roll 2d6 --dice 3") == Holding{"too few dice: 2d6"});
    CHECK(desk.refusal("roll 2d6 --dice '1 2 3'") == Holding{"too many dice"});
    CHECK(desk.refusal("roll 2d6 --dice =13") == Holding{"2d6 cannot total 13"});
    CHECK(desk.refusal("run examples/fangs-duel.yaml --dice 21") ==
          Holding{"step \"hit\" for Spearmen in round 1"});
}

TEST_CASE("the generator is SplitMix64 and its faces are even") {
    // The published first output for a state of 0 is e220a8397b1dcdaf.
    Generator published(0, 0);
    published.go_to(0);
    CHECK(published.face(1 << 16) == 0xe220 + 1);

    std::array<double, 20> seen{};
    for (int trial = 0; trial < 100'000; ++trial) {
        ++seen[Generator(7, trial).face(20) - 1];
    }
    double chi_square = 0;
    for (const double count : seen) {
        chi_square += (count - 5000) * (count - 5000) / 5000;
    }
    CHECK(chi_square < 43.8);  // the 99.9th percentile for 19 degrees of freedom
}

}  // namespace muster::tests
