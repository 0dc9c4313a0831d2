#include "analysis/contrast.hpp"

#include <algorithm>

namespace muster {
namespace {

double mean_worth(const Odds& odds, Yardstick yardstick) {
    return yardstick.first_wins * odds.win(0).p + yardstick.second_wins * odds.win(1).p +
           yardstick.per_margin * odds.tally.margin();
}

double worth(const TrialResult& trial, Yardstick yardstick) {
    return (trial.winner == 0   ? yardstick.first_wins
            : trial.winner == 1 ? yardstick.second_wins
                                : 0) +
           yardstick.per_margin * trial.margin;
}

// Half a trial of +1 and half of -1 are added, after Agresti and Min, so that it is never 0.
double variance_of_mean(const Odds& odds, const std::function<double(std::size_t)>& sample) {
    if (odds.method != Method::sampled) {
        return 0;
    }
    double count = 2;
    double sum = 0;
    double squares = 1;
    for (std::size_t trial = 0; trial < odds.first_trials.size(); ++trial) {
        if (odds.first_trials[trial].done) {
            const double value = sample(trial);
            ++count;
            sum += value;
            squares += value * value;
        }
    }
    return (squares / count - std::pow(sum / count, 2)) / odds.tally.total;
}

}  // namespace

Probability Estimate::interval() const {
    const double reach = z_95 * std::sqrt(variance);
    // A margin can change by 2, and a chance only by 1.
    const double most = std::abs(value) > 1 ? 2 : 1;
    return {value, std::max(-most, value - reach), std::min(most, value + reach)};
}

Estimate difference(const Odds& odds, const Odds& baseline, Yardstick yardstick) {
    Estimate change{mean_worth(odds, yardstick) - mean_worth(baseline, yardstick)};
    if (odds.method == baseline.method &&
        odds.first_trials.size() == baseline.first_trials.size() &&
        odds.tally.total == baseline.tally.total) {
        change.variance = variance_of_mean(odds, [&](std::size_t trial) {
            return worth(odds.first_trials[trial], yardstick) -
                   worth(baseline.first_trials[trial], yardstick);
        });
        return change;
    }
    for (const Odds* each : {&odds, &baseline}) {
        change.variance += variance_of_mean(
            *each, [&](std::size_t trial) { return worth(each->first_trials[trial], yardstick); });
    }
    return change;
}

}  // namespace muster
