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

TEST_CASE("typed faces go to the dice in the order written") {
    const Desk desk;
    const Json rolled = desk.json("roll 'd6 + 2*d8' --dice '1 5'");
    CHECK(rolled["total"] == 11);
    CHECK(rolled["dice"] == "d6 + 2*d8");
    CHECK(desk.json("roll 'd4 + d6 - max(d8, d10) + d12' --dice '4 6 8 10 12'")["total"] == 12);
    CHECK(desk.json("roll 'd20 > 2*d6' --dice '13 6'")["total"] == true);
    const Json late = desk.json("roll '2*d8 + d6' --dice '5 1'");
    CHECK(late["total"] == 11);
    CHECK(late["dice"] == "2*d8 + d6");
    CHECK(desk.json("roll 'mean(d6 + 2*d8)' --dice 5")["total"] == 13.5);
}

TEST_CASE("successes counts only the dice that are kept") {
    const Desk desk;
    const auto mean_of = [&](const std::string& formula) {
        return number(desk.json("roll '" + formula + "' --exact")["mean"]);
    };
    CHECK(mean_of("successes(2d20kl1, 11)") == Near{0.25});
    // The mean of 2, less the one time in 16 that a fourth success is dropped.
    CHECK(mean_of("successes(4d6kh3, 4)") == Near{1.9375});
    CHECK(mean_of("successes((2 + 2)d6kh3, 4)") == Near{1.9375});
    CHECK(mean_of("successes(3d6 - d6, 4)") == Near{1});
    CHECK(mean_of("successes(if(true, 6d6 + 1, d4), 6)") == Near{2});
    CHECK(desk.json("roll 'successes(4d6kl2, 4)' --dice '6 1 5 4'")["total"] == 1);
}

TEST_CASE("successes counts any number of dice at once") {
    const Desk desk;
    CHECK(number(desk.json("roll 'successes(30000d6, 5)' --exact")["mean"]) == Near{10'000, 1e-3});
    // Five standard deviations of 50,000.
    CHECK(number(desk.json("roll 'successes(dice(10000000000, 20), 11)' --seed 1")["total"]) ==
          Near{5e9, 250'000});
    CHECK(desk.refusal("roll 10001d6") == Holding{"at most 10,000 dice"});
}

TEST_CASE("successes that are drawn at once have the binomial distribution") {
    for (const auto& [tries, chance] : std::vector<std::pair<int, double>>{{101, 0.05},
                                                                           {101, 0.1},
                                                                           {400, 0.5},
                                                                           {6000, 0.85},
                                                                           {100'000, 1e-5},
                                                                           {1'000'000, 0.3}}) {
        CAPTURE(tries);
        constexpr int draws = 40'000;
        Generator generator(1, tries);
        std::vector<double> seen(tries + 1);
        for (int draw = 0; draw < draws; ++draw) {
            ++seen.at(generator.binomial(tries, chance));
        }
        // Kolmogorov and Smirnov's distance, against its 99.9th percentile.
        const std::vector<double> exact = binomial(tries, chance);
        double gap = 0;
        double widest = 0;
        for (int count = 0; count <= tries; ++count) {
            gap += seen[count] / draws - exact[count];
            widest = std::max(widest, std::abs(gap));
        }
        CHECK(widest < 1.95 / std::sqrt(draws));
    }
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
