// The list of what this plugin offers.
#include "clock.hpp"
#include "rolls.hpp"
#include "wounds.hpp"

#include <muster/plugin.hpp>

#include <algorithm>
#include <array>
#include <functional>

namespace {

void two_best(const muster::Call& call) {
    const auto [a, b, c, d, e] = call.inputs<double, double, double, double, double>();
    std::array helps{a, b, c, d, e};
    std::ranges::sort(helps, std::greater{});
    call.give(helps[0] + helps[1]);
}

class Borigon {
public:
    explicit Borigon(const muster::Loader& load)
        : rolls_(load), clock_(load), wounds_(load, rolls_.die()) {}

    void attempt(const muster::Call& call) const { rolls_.attempt(call); }
    void margin(const muster::Call& call) const { rolls_.margin(call); }
    void repeats(const muster::Call& call) const { rolls_.repeats(call); }
    void unit_scene(const muster::Call& call) const { clock_.unit_scene(call); }
    void hero_scene(const muster::Call& call) const { clock_.hero_scene(call); }
    void locate(const muster::Call& call) const { wounds_.locate(call); }
    void wound_from(const muster::Call& call) const { wounds_.wound_from(call); }
    void share_out(const muster::Call& call) const { wounds_.share_out(call); }

private:
    borigon::Rolls rolls_;
    borigon::Clock clock_;
    borigon::Wounds wounds_;
};

constexpr std::array routines{
    muster::stage<&Borigon::attempt>("attempt", "An ability attempt: the level less a d10.",
                                     "level: number", "success: number"),
    muster::stage<&Borigon::margin>(
        "margin", "An ability attempt of which only a positive success counts, up to `most`.",
        "level: number, most: number = 1000", "margin: number"),
    muster::stage<&Borigon::repeats>("repeats", "A d10 percent of the hits, rounded.", "hits: int",
                                     "hits: int"),
    muster::stage<&Borigon::unit_scene>(
        "unit_scene",
        "Runs the clock until the next unit is due, or for the idle time if nobody will be.",
        "idle: number", "minutes: number, heroes_due: bool"),
    muster::stage<&Borigon::hero_scene>(
        "hero_scene",
        "Starts the heroes' new declarations, and runs the clock until the next hero is due, "
        "unless a unit is due as soon.",
        "", "minutes: number, heroes_due: bool"),
    muster::stage<&Borigon::locate>("locate", "Rolls where a blow lands, unless it was called.",
                                    "called: word", "location: word"),
    muster::stage<&Borigon::share_out>(
        "share_out",
        "Shares hits among the men standing, the unhurt first. Each hit after a man's first "
        "moves him one band along. `walking` is the change in the number of walking wounded.",
        "band: word, hits: int, men: int, already_walking: int",
        "struck: int, hits_each: int, pained: int, newly_walking: int, incapacitated: int, "
        "killed: int, walking: int"),
    muster::function<&Borigon::wound_from>(
        "wound_from", "The worst wound whose least damage is met at this location, or 'none'.",
        "damage: number, location: word", "wound: word"),
    muster::pure_function<&two_best>(
        "two_best", "The sum of the two greatest, which join a skill to make a level.",
        "a: number, b: number, c: number, d: number, e: number", "sum: number"),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Borigon>("borigon", "1.0", routines);
