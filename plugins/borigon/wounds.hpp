// Where a unit's blows land, what wound they make, and who suffers it.
#pragma once

#include <muster/plugin.hpp>

#include <vector>

namespace borigon {

class Wounds {
public:
    explicit Wounds(const muster::Loader& load);

    struct Aim {
        muster::Word called;
    };
    struct Landing {
        muster::Word location;
    };
    Landing locate(const muster::Call& call, Aim in) const;

    struct Blow {
        double damage;
        muster::Word location;
    };
    muster::Word wound_from(Blow in) const;

    struct Volley {
        muster::Word band;
        int hits, men, already_walking;
    };
    struct Shares {
        int struck, hits_each, pained, newly_walking, incapacitated, killed, walking;
    };
    Shares share_out(Volley volley) const;

private:
    enum class Band { unhurt, pain, walking, incapacitated, dead };

    struct Threshold {
        muster::Word location;
        muster::Word wound;
        double least_damage;
    };

    Band band_named(muster::Word word) const;

    muster::Dice die_;
    std::vector<muster::Word> locations_;
    std::vector<double> lowest_faces_;  // of each location after the first
    std::vector<Threshold> thresholds_;
    std::vector<muster::Word> bands_;  // in the order of Band
};

}  // namespace borigon
