#include "dice/rolling.hpp"
#include "formula/syntax.hpp"

#include "support/desk.hpp"

namespace muster::tests {
namespace {

using Chances = std::map<int, double>;

Chances even_over(int low, int high) {
    Chances die;
    for (int face = low; face <= high; ++face) {
        die[face] = 1.0 / (high - low + 1);
    }
    return die;
}

// Every way in which so many dice can fall, sorted from the lowest, and scored.
Chances by_counting(const Chances& die, int count,
                    const std::function<int(const std::vector<int>&)>& score) {
    Chances totals;
    std::vector<int> faces;
    const std::function<void(double)> go = [&](double chance) {
        if (std::ssize(faces) == count) {
            std::vector<int> sorted = faces;
            std::ranges::sort(sorted);
            totals[score(sorted)] += chance;
            return;
        }
        for (const auto& [face, own] : die) {
            faces.push_back(face);
            go(chance * own);
            faces.pop_back();
        }
    };
    go(1);
    return totals;
}

auto sum_of_places(int first, int end, int times = 1) {
    return [=](const std::vector<int>& faces) {
        return times * std::accumulate(faces.begin() + first, faces.begin() + end, 0);
    };
}

Chances rerolled_once(int sides, int up_to) {
    Chances die;
    for (int first = 1; first <= sides; ++first) {
        for (int second = 1; second <= sides; ++second) {
            die[first <= up_to ? second : first] += 1.0 / sides / sides;
        }
    }
    return die;
}

Chances exploding(const Chances& die, int times) {
    Chances totals = die;
    if (times > 0) {
        const auto [top, chance] = *die.rbegin();
        totals.erase(top);
        for (const auto& [more, own] : exploding(die, times - 1)) {
            totals[top + more] += chance * own;
        }
    }
    return totals;
}

const std::map<std::string, Chances>& counted_dice() {
    const Chances d6 = even_over(1, 6);
    static const std::map<std::string, Chances> all{
        {"4d6dl1", by_counting(d6, 4, sum_of_places(1, 4))},
        {"4d6d1", by_counting(d6, 4, sum_of_places(1, 4))},
        {"4d6dh2", by_counting(d6, 4, sum_of_places(0, 2))},
        {"5d4dl1dh2", by_counting(even_over(1, 4), 5, sum_of_places(1, 3))},
        {"5d4dl2dh1", by_counting(even_over(1, 4), 5, sum_of_places(2, 4))},
        {"4dF", by_counting(even_over(-1, 1), 4, sum_of_places(0, 4))},
        {"4dFkh2", by_counting(even_over(-1, 1), 4, sum_of_places(2, 4))},
        {"3d6r1", by_counting(even_over(2, 6), 3, sum_of_places(0, 3))},
        {"2d8r>=6", by_counting(even_over(1, 5), 2, sum_of_places(0, 2))},
        {"3d6ro1", by_counting(rerolled_once(6, 1), 3, sum_of_places(0, 3))},
        {"2d6ro1ro2", by_counting(rerolled_once(6, 2), 2, sum_of_places(0, 2))},
        {"4d6ro<=2dl1", by_counting(rerolled_once(6, 2), 4, sum_of_places(1, 4))},
        {"1d10!1", exploding(even_over(1, 10), 1)},
        {"3d4!2kh2", by_counting(exploding(even_over(1, 4), 2), 3, sum_of_places(1, 3))},
        {"2d6r1!!", by_counting(exploding(even_over(2, 6), 20), 2, sum_of_places(0, 2))},
        {"2d6x10", by_counting(d6, 2, sum_of_places(0, 2, 10))},
        {"10 × 3d6kl1", by_counting(d6, 3, sum_of_places(0, 1, 10))}};
    return all;
}

double mean_of(const Desk& desk, const std::string& formula) {
    return number(desk.json("roll '" + formula + "' --exact")["mean"]);
}

}  // namespace

TEST_CASE(
    "dropped, rerolled, Fudge, capped and multiplied dice have the chances that counting gives") {
    for (const auto& [written, counted] : counted_dice()) {
        const std::string text = written;
        CAPTURE(text);
        const Pool pool = parse_dice(text).value_or(Pool());
        CHECK(parse_dice(notation(pool)) == pool);
        CHECK(lowest(pool) == counted.begin()->first);
        Chances left = counted;
        const Distribution exact(pool);
        for (const auto& [value, chance] : exact.outcomes()) {
            left[static_cast<int>(value)] -= chance;
        }
        CHECK(std::ranges::all_of(left,
                                  [](const auto& gap) { return std::abs(gap.second) < 1e-12; }));
    }
}

TEST_CASE("those dice fall as often as counting says") {
    constexpr int rolls = 20'000;
    for (const auto& [written, counted] : counted_dice()) {
        const std::string text = written;
        CAPTURE(text);
        const Dice dice(parse_dice(text).value_or(Pool()));
        SeededChance chance;
        Chances left = counted;
        for (int roll = 0; roll < rolls; ++roll) {
            left[static_cast<int>(chance.total({&dice}))] -= 1.0 / rolls;
        }
        // Kolmogorov and Smirnov's distance, against its 99.9th percentile.
        double gap = 0;
        double widest = 0;
        for (const auto& [total, share] : left) {
            widest = std::max(widest, std::abs(gap += share));
        }
        CHECK(widest < 1.95 / std::sqrt(rolls));
    }
}

TEST_CASE("the usual notation has the usual means") {
    const Desk desk;
    for (const auto& [formula, mean] :
         std::map<std::string, double>{{"4d6dl1", 15869.0 / 1296},
                                       {"(2 + 2)d6dl1", 15869.0 / 1296},
                                       {"4dF", 0},
                                       {"dF + (2)dF + 1", 1},
                                       {"1d6!!", 4.2},
                                       {"2d6x10", 70},
                                       {"(2d6 + 1) x 10", 80},
                                       {"d6x10+d6", 38.5},
                                       {"3d6r1", 12},
                                       {"3d6ro1", 11.75},
                                       {"1d10!1", 6.05},
                                       {"mean(3d6r1x2)", 24},
                                       {"mean(repeated(2d20kl1 + 1, 3))", 3 * 8.175},
                                       {"successes(3d6dl1dh1, 4)", 0.5},
                                       {"successes(6d6ro1, 4)", 3.5},
                                       {"successes(12d6, 4, 6)", 8}}) {
        const std::string text = formula;
        CAPTURE(text);
        CHECK(mean_of(desk, text) == Near{mean});
    }
}

TEST_CASE("typed faces follow each die through its rerolls and explosions") {
    const Desk desk;
    const auto total_of = [&](const std::string& dice, const std::string& faces) {
        return desk.json(fmt::format("roll '{}' --dice '{}'", dice, faces))["total"];
    };
    CHECK(total_of("2d6r1", "1 1 4 2") == 6);
    CHECK(total_of("2d6ro1", "1 1 4") == 5);
    CHECK(total_of("d10!1", "10 10") == 20);
    CHECK(total_of("4dF", "+ 0 -1 1") == 1);
    CHECK(total_of("4dF", "=-4") == -4);
    CHECK(total_of("4d6dl1x10", "1 2 3 4") == 90);
    CHECK(total_of("successes(3d6, 4, 6)", "6 4 1") == 3);
    CHECK(desk.refusal("roll 4dF --dice '2 0 0 0'") == Holding{"a dF cannot show 2"});
    CHECK(desk.refusal("roll 'd10!1' --dice =21") == Holding{"cannot total 21"});
}

TEST_CASE("Fudge faces are typed at the table as they look") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 9", "count: 9",
                              "ruleset: {extends: base, pipelines: {attack: [{id: a, stage: "
                              "casualties, count: 4dF}]}}"));
    const Json units =
        desk.json("play b.yaml", "doctrine all\ntype all\n\n+ + + 0\n- 1 1 0\n")["units"];
    CHECK(units[0]["standing"] == 8);
    CHECK(units[1]["standing"] == 6);
}

TEST_CASE("notation that could mean two things, or never ends, is refused") {
    const Desk desk;
    CHECK(desk.refusal("roll '2d6ro<2'") == Holding{"write <=2 or <=1"});
    CHECK(desk.refusal("roll 'd6r<=6'") == Holding{"for ever"});
    CHECK(desk.refusal("roll 'd2r1!'") == Holding{"for ever"});
    CHECK(desk.refusal("roll 2d6dl2") == Holding{"at least one die must be kept"});
    CHECK(desk.refusal("roll 2d6d8") == Holding{"put + between"});
    CHECK(desk.refusal("roll 3d6r7") == Holding{"no face 7"});
}

TEST_CASE("roll says how to count successes, and how to roll digits") {
    const Desk desk;
    CHECK(mean_of(desk, "10d10>=7") == Near{1});
    CHECK(desk.text("roll '10d10>=7'") == Holding{"successes(10d10, 7)"});
    CHECK(mean_of(desk, "d66") == Near{33.5});
    CHECK(desk.text("roll d66") == Holding{"d6x10+d6"});
    CHECK(!desk.json("roll '3d6>=11'").contains("hint"));
}

TEST_CASE("a ruleset's own df and x are still names") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 5", "count: 5",
                              "ruleset: {extends: fangs, attributes: {unit: {df: 3, x2: 4}}}"));
    CHECK(desk.json("show b.yaml --formula 'df x x2 + x - x'")["units"][0]["value"] == 12);
}

TEST_CASE("dice with a mean are dice that people own") {
    for (int halves = 3; halves <= 200; ++halves) {
        const Pool pool = pool_with_mean(halves / 2.0);
        CHECK(Dice(pool).mean() == Near{halves / 2.0});
        CHECK(std::set{2, 3, 4, 6, 8, 10, 12}.contains(pool.groups.at(0).sides));
    }
    CHECK(notation(pool_with_mean(7)) == "2d6");
}

}  // namespace muster::tests
