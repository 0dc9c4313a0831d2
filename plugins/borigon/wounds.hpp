// Where a unit's blows land, what wound they make, and who suffers it.
#pragma once

#include <muster/plugin.hpp>

#include <vector>

namespace borigon {

class Wounds {
public:
    Wounds(const muster::Loader& load, muster::Dice die);

    void locate(const muster::Call& call) const;
    void wound_from(const muster::Call& call) const;
    void share_out(const muster::Call& call) const;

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
