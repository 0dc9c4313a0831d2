// How AD&D hits become kills: on average, and die by die.
#include <muster/plugin.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <vector>

namespace {

using Outcomes = std::vector<muster::DiceOutcome>;

// Points are counted in millionths, so that stated fractions such as 4.5 add up exactly.
constexpr double grains_per_point = 1e6;
constexpr double most_points = 1e6;
constexpr std::int64_t most_sums = 20'000'000;

// No hit does less than a point, and no creature has less.
double at_least_one(double points) {
    return std::max(1.0, points);
}

Outcomes points_of(const muster::Call& call, muster::Dice dice, double multiplier = 1) {
    Outcomes outcomes = call.outcomes(dice);
    if (outcomes.empty()) {
        outcomes.push_back({0, 1});
    }
    for (auto& outcome : outcomes) {
        outcome.total = at_least_one(multiplier * at_least_one(outcome.total));
    }
    return outcomes;
}

std::int64_t grains(double points) {
    if (points > most_points) {
        throw std::range_error("damage and hit points cannot be more than 1,000,000");
    }
    return std::llround(points * grains_per_point);
}

// A man takes one more hit for every running total of damage, 0 included, that leaves him alive.
// So the answer is the sum, over totals, of the chance of passing through it and of surviving it.
double expected_hits(const Outcomes& damage, const Outcomes& hit_points) {
    std::map<std::int64_t, double> passes_through{{0, 1.0}};
    auto weakest_alive = hit_points.begin();
    double survives = 1;
    double hits = 0;
    for (std::int64_t sums = 0; sums < most_sums; sums += std::ssize(damage)) {
        const auto [total, chance] = *passes_through.begin();
        passes_through.erase(passes_through.begin());
        while (grains(weakest_alive->total) <= total) {
            survives -= weakest_alive->chance;
            if (++weakest_alive == hit_points.end()) {
                return hits;
            }
        }
        hits += chance * survives;
        for (const auto& blow : damage) {
            passes_through[total + grains(blow.total)] += chance * blow.chance;
        }
    }
    throw std::range_error(
        "the hit points are too many to count hit by hit; try overkill: carried");
}

void hits_to_kill(const muster::Call& call) {
    const auto [damage, multiplier, hit_points] = call.inputs<muster::Dice, double, muster::Dice>();
    call.give(expected_hits(points_of(call, damage, multiplier), points_of(call, hit_points)));
}

void mean_points(const muster::Call& call) {
    const auto [dice] = call.inputs<muster::Dice>();
    double mean = 0;
    for (const auto& outcome : points_of(call, dice)) {
        mean += outcome.total * outcome.chance;
    }
    call.give(mean);
}

class Adnd {
public:
    explicit Adnd(const muster::Loader& load)
        : hit_points_(load.slot("hit_points")),
          rolled_hit_points_(load.writable("rolled_hit_points")),
          hurt_(load.writable("hurt")) {}

    // Hits fall on one man until he drops, so a unit never has more than one who is partly hurt.
    void deal_damage(const muster::Call& call) const {
        const auto [hits, damage, multiplier, men, carry_over, target] =
            call.inputs<int, muster::Dice, double, int, bool, muster::Unit>();
        const auto hit_points = call.get<muster::Dice>(target, hit_points_);
        double rolled = call.get(target, rolled_hit_points_);
        double hurt = call.get(target, hurt_);
        double points = 0;
        int kills = 0;

        for (int hit = 0; hit < hits && kills < men; ++hit) {
            const double blow = multiplier * at_least_one(call.roll(damage));
            points += blow;
            hurt += blow;
            while (hurt > 0 && kills < men) {
                if (rolled == 0) {
                    rolled = at_least_one(call.roll(hit_points));
                }
                if (hurt < rolled) {
                    break;
                }
                ++kills;
                hurt = carry_over && kills < men ? hurt - rolled : 0;
                rolled = 0;
            }
        }

        call.set(target, rolled_hit_points_, rolled);
        call.set(target, hurt_, hurt);
        call.give(kills, points);
    }

private:
    muster::Slot hit_points_;
    muster::Slot rolled_hit_points_;
    muster::Slot hurt_;
};

constexpr std::array routines{
    muster::stage<&Adnd::deal_damage>(
        "deal_damage",
        "Rolls each hit's damage against one man after another, and a man's hit points when he is "
        "first hit. It keeps the survivor's `hurt`, and leaves the casualties to a later step.",
        "hits: int, damage: dice, multiplier: number = 1, men: int, carry_over: bool = false, "
        "of: unit = target",
        "kills: int, points: number"),
    muster::pure_function<&hits_to_kill>(
        "hits_to_kill",
        "The expected number of damage rolls that it takes to reach the hit points.",
        "damage: dice, multiplier: number, hit_points: dice", "hits: number"),
    muster::pure_function<&mean_points>(
        "mean_points", "The mean of damage or hit points, where no roll counts for less than 1.",
        "roll: dice", "mean: number"),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Adnd>("adnd", "1.0", routines);
