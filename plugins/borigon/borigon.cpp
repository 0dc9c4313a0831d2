// The list of what this plugin offers.
#include "clock.hpp"
#include "rolls.hpp"
#include "wounds.hpp"

#include <muster/plugin.hpp>

#include <algorithm>
#include <array>
#include <functional>

namespace {

struct Helps {
    double a, b, c, d, e;
};

double two_best(Helps in) {
    std::array helps{in.a, in.b, in.c, in.d, in.e};
    std::ranges::sort(helps, std::greater{});
    return helps[0] + helps[1];
}

struct Borigon : borigon::Rolls, borigon::Clock, borigon::Wounds {
    explicit Borigon(const muster::Loader& load) : Rolls(load), Clock(load), Wounds(load) {}
};

constexpr std::array routines{
    muster::stage<&Borigon::attempt, Borigon>("attempt",
                                              "An ability attempt: the level less a d10."),
    muster::stage<&Borigon::margin, Borigon>(
        "margin", "An ability attempt of which only a positive success counts, up to `most`."),
    muster::stage<&Borigon::repeats, Borigon>("repeats", "A d10 percent of the hits, rounded."),
    muster::stage<&Borigon::unit_scene, Borigon>(
        "unit_scene",
        "Runs the clock until the next unit is due, or for the idle time if nobody will be."),
    muster::stage<&Borigon::hero_scene, Borigon>(
        "hero_scene",
        "Starts the heroes' new declarations, and runs the clock until the next hero is due, "
        "unless a unit is due as soon."),
    muster::stage<&Borigon::locate, Borigon>("locate",
                                             "Rolls where a blow lands, unless it was called."),
    muster::stage<&Borigon::share_out, Borigon>(
        "share_out",
        "Shares hits among the men standing, the unhurt first. Each hit after a man's first "
        "moves him one band along. `walking` is the change in the number of walking wounded."),
    muster::function<&Borigon::wound_from, Borigon>(
        "wound_from", "The worst wound whose least damage is met at this location, or 'none'."),
    muster::pure_function<&two_best>(
        "two_best", "The sum of the two greatest, which join a skill to make a level."),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Borigon>("borigon", "1.0", routines);
