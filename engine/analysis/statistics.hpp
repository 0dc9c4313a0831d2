// Chances with their intervals, and quantities with their spread.
#pragma once

#include "dice/distribution.hpp"

#include <map>
#include <set>

namespace muster {

// Standard deviations either side of the mean that hold 95%.
constexpr double z_95 = 1.959963984540054;

struct Probability {
    double p = 0;
    double low = 0;
    double high = 0;
};

// With the 95% Wilson interval.
Probability sampled_chance(double successes, double trials);

// A figure that is not a chance, with its 95% interval.
struct Bounded {
    double value = 0;
    double low = 0;
    double high = 0;
};

struct Quantity {
    double mean = 0;
    double p10 = 0;
    double p50 = 0;
    double p90 = 0;
};

// Whole weights add up exactly, so the order in which trials are added changes nothing.
class Histogram {
public:
    void add(double value, double weight);
    void merge(const Histogram& other);

    // Lowest first, with chances that add up to 1.
    std::vector<Outcome> outcomes() const;
    Quantity summary() const;

private:
    std::vector<double> small_;  // by whole value
    std::map<double, double> others_;
};

}  // namespace muster
