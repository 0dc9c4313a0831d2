// How AD&D hits become kills: on average, and by dice.
#include "averages.hpp"
#include "toll.hpp"

#include <array>

namespace {

void hits_to_kill(const muster::Call& call) {
    const auto [damage, multiplier, hit_points] = call.inputs<muster::Dice, double, muster::Dice>();
    call.give(adnd::expected_hits(adnd::points_of(call, damage, multiplier),
                                  adnd::points_of(call, hit_points)));
}

void mean_points(const muster::Call& call) {
    const auto [dice] = call.inputs<muster::Dice>();
    double mean = 0;
    for (const auto& outcome : adnd::points_of(call, dice)) {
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

    void deal_damage(const muster::Call& call) const {
        const auto [hits, damage, multiplier, men, carry_over, target] =
            call.inputs<double, muster::Dice, double, int, bool, muster::Unit>();
        const adnd::Toll toll =
            adnd::take_toll(call,
                            {hits, damage, multiplier, carry_over, men,
                             call.get<muster::Dice>(target, hit_points_)},
                            {call.get(target, rolled_hit_points_), call.get(target, hurt_)});
        call.set(target, rolled_hit_points_, toll.survivor.hit_points);
        call.set(target, hurt_, toll.survivor.hurt);
        call.give(toll.kills, toll.points);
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
