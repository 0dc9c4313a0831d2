// How many battles ended how, whether they were sampled or weighed exactly.
#pragma once

#include "analysis/own_tallies.hpp"
#include "analysis/statistics.hpp"
#include "machine/board.hpp"
#include "world/strength.hpp"

namespace muster {

struct Tally {
    struct OfSide {
        double wins = 0;
        Histogram casualties;
        Histogram dead;
        Histogram fled;
    };

    struct OfUnit {
        Histogram casualties;
        Histogram dead;
        double routed = 0;
        double destroyed = 0;
    };

    explicit Tally(const Scenario& scenario) : units(scenario.parts.size()) {
        for (OwnTally& each : own_tallies(scenario)) {
            own.emplace_back(std::move(each), Histogram());
        }
    }

    // All but the rounds and the time.
    void add_ending(const Board& board, double weight);
    void add_duration(double rounds_taken, double seconds_taken, double weight);
    void merge(const Tally& other);
    double margin() const { return margin_millionths / 1e6 / total; }

    double total = 0;
    double draws = 0;
    double margin_millionths = 0;  // whole, so that they add up the same in any order
    std::array<double, 6> ends{};  // by End
    std::array<OfSide, 2> sides;
    std::vector<OfUnit> units;  // by troop
    std::vector<std::pair<OwnTally, Histogram>> own;
    Histogram rounds;
    Histogram seconds;
};

}  // namespace muster
