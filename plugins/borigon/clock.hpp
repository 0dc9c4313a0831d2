// The one clock on which every declaration runs.
#pragma once

#include <muster/plugin.hpp>

namespace borigon {

// Keeps time left rather than time of day, so that equal situations are equal states.
class Clock {
public:
    explicit Clock(const muster::Loader& load);

    struct Wait {
        double idle;
    };
    struct Elapsed {
        double minutes;
        bool heroes_due;
    };

    Elapsed unit_scene(const muster::Call& call, Wait in) const;
    Elapsed hero_scene(const muster::Call& call) const;

private:
    // Minutes until the first of each kind is due; infinite if none will be.
    struct Soonest {
        double unit;
        double hero;
    };

    muster::Word declaration_of(const muster::Call& call, muster::Unit unit) const;
    Soonest soonest(const muster::Call& call) const;
    Elapsed run_for(const muster::Call& call, double minutes) const;

    muster::Slot fighting_;
    muster::Slot hero_;
    muster::Slot declaration_;
    muster::Slot minutes_;
    muster::Slot minutes_spent_;
    muster::Word deferred_;
    muster::Word running_;
    muster::Word due_;
};

}  // namespace borigon
