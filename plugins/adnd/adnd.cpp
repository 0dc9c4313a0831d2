// How AD&D hits become kills: on average, and by dice.
#include "averages.hpp"
#include "toll.hpp"

#include <array>

namespace {

struct Matchup {
    muster::Dice damage;
    double multiplier;
    muster::Dice hit_points;
};

double hits_to_kill(const muster::Call& call, Matchup in) {
    return adnd::expected_hits(adnd::points_of(call, in.damage, in.multiplier),
                               adnd::points_of(call, in.hit_points));
}

struct Points {
    muster::Dice roll;
};

double mean_points(const muster::Call& call, Points in) {
    double mean = 0;
    for (const auto& outcome : adnd::points_of(call, in.roll)) {
        mean += outcome.total * outcome.chance;
    }
    return mean;
}

struct Dealt {
    int kills;
    double points;
};

class Adnd {
public:
    explicit Adnd(const muster::Loader& load)
        : hit_points_(load.slot("hit_points")),
          rolled_hit_points_(load.writable("rolled_hit_points")),
          hurt_(load.writable("hurt")) {}

    Dealt deal_damage(const muster::Call& call, const adnd::Blows& blows) const {
        const adnd::Toll toll =
            adnd::take_toll(call, blows, call.get<muster::Dice>(blows.of, hit_points_),
                            {call.get(blows.of, rolled_hit_points_), call.get(blows.of, hurt_)});
        call.set(blows.of, rolled_hit_points_, toll.survivor.hit_points);
        call.set(blows.of, hurt_, toll.survivor.hurt);
        return {toll.kills, toll.points};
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
        "first hit. It keeps the survivor's `hurt`, and leaves the casualties to a later step."),
    muster::pure_function<&hits_to_kill>(
        "hits_to_kill",
        "The expected number of damage rolls that it takes to reach the hit points."),
    muster::pure_function<&mean_points>(
        "mean_points", "The mean of damage or hit points, where no roll counts for less than 1."),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Adnd>("adnd", "1.0", routines);
