#include "analysis/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace muster {

Probability sampled_chance(double successes, double trials) {
    if (trials == 0) {
        return {0, 0, 1};
    }
    const double p = successes / trials;
    const double pull = z_95 * z_95 / trials;
    const double centre = (p + pull / 2) / (1 + pull);
    const double reach = z_95 * std::sqrt((p * (1 - p) + pull / 4) / trials) / (1 + pull);
    return {p, successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach};
}

void Histogram::add(double value, double weight) {
    constexpr double most_small = 1024;
    if (value >= 0 && value < most_small && value == static_cast<int>(value)) {
        const auto index = static_cast<std::size_t>(value);
        if (index >= small_.size()) {
            small_.resize(index + 1);
        }
        small_[index] += weight;
    } else {
        // Sums that differ only by binary error are one value.
        others_[std::round(value * 1e9) / 1e9] += weight;
    }
}

void Histogram::merge(const Histogram& other) {
    small_.resize(std::max(small_.size(), other.small_.size()));
    std::ranges::transform(other.small_, small_, small_.begin(), std::plus());
    for (const auto& [value, weight] : other.others_) {
        others_[value] += weight;
    }
}

std::vector<Outcome> Histogram::outcomes() const {
    std::map<double, double> all = others_;
    for (std::size_t value = 0; value < small_.size(); ++value) {
        if (small_[value] > 0) {
            all[static_cast<double>(value)] += small_[value];
        }
    }
    double total = 0;
    for (const auto& [value, weight] : all) {
        total += weight;
    }
    std::vector<Outcome> listed;
    listed.reserve(all.size());
    for (const auto& [value, weight] : all) {
        listed.push_back({value, weight / total});
    }
    return listed;
}

Quantity Histogram::summary() const {
    Quantity summary;
    double below = 0;
    for (const auto& [value, chance] : outcomes()) {
        summary.mean += value * chance;
        for (const auto& [share, quantile] :
             {std::pair(0.1, &summary.p10), std::pair(0.5, &summary.p50),
              std::pair(0.9, &summary.p90)}) {
            *quantile = below < share - 1e-12 ? value : *quantile;
        }
        below += chance;
    }
    return summary;
}

}  // namespace muster
