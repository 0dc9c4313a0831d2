#include "analysis/comparison.hpp"

#include "analysis/contrast.hpp"

#include <algorithm>

namespace muster {
namespace {

// Of the trials with this winner, the one whose losses are nearest the middle of theirs.
std::optional<int> middling_trial(const std::vector<TrialResult>& trials, int winner) {
    const auto counts = [&](const TrialResult& trial) {
        return trial.done && trial.winner == winner;
    };
    std::array<Histogram, 2> losses;
    for (const TrialResult& trial : trials) {
        for (int side = 0; side < 2 && counts(trial); ++side) {
            losses[side].add(trial.casualties[side], 1);
        }
    }
    const std::array middle{losses[0].summary().p50, losses[1].summary().p50};
    const auto best = std::ranges::min_element(trials, {}, [&](const TrialResult& trial) {
        return std::pair(!counts(trial),
                         std::abs(trial.casualties[0] - middle[0]) / (middle[0] + 1) +
                             std::abs(trial.casualties[1] - middle[1]) / (middle[1] + 1));
    });
    return best != trials.end() && counts(*best)
               ? std::optional(static_cast<int>(best - trials.begin()))
               : std::nullopt;
}

void choose_replays(Compared& row) {
    const int favourite = row.odds.favourite();
    const bool mostly_drawn = row.odds.tally.draws > row.odds.tally.sides[favourite].wins;
    row.typical = middling_trial(row.odds.first_trials, mostly_drawn ? -1 : favourite);
    row.upset = middling_trial(row.odds.first_trials, 1 - favourite);
}

// A house rule's nearest ancestor in the same variant, with dice if it has them itself; or else
// the battle as it stands.
int baseline_of(const std::vector<Compared>& rows, const Compared& row) {
    const Names& layers = row.odds.scenario->rules.layers;
    const auto has_dice = [](const Compared& each) {
        return each.odds.method != Method::deterministic;
    };
    const auto kinship = [&](const Compared& other) {
        const Names& others = other.odds.scenario->rules.layers;
        const bool is_ancestor = others.size() < layers.size() &&
                                 std::equal(others.begin(), others.end(), layers.begin()) &&
                                 other.variant.settings == row.variant.settings;
        return is_ancestor ? std::tuple(2, has_dice(other) == has_dice(row), others.size())
                           : std::tuple(other.series == row.series && other.as_it_stands ? 1 : 0,
                                        false, std::size_t{0});
    };
    const auto baseline = std::ranges::max_element(rows, {}, kinship);
    return &*baseline == &row || std::get<0>(kinship(*baseline)) == 0
               ? -1
               : static_cast<int>(baseline - rows.begin());
}

class Comparer {
public:
    Comparer(const Question& question, const std::vector<Sweep>& sweeps, const Effort& effort)
        : question_(question),
          sweeps_(sweeps),
          scheduler_(effort),
          combinations_(combinations_of(sweeps)) {}

    Comparison run() {
        const std::vector<Variant> variants = rulesets_to_sweep(question_, sweeps_);
        runs_one_ = variants.size() == 1;
        Coverage coverage = scheduler_.each_variant(
            question_, variants, [&](const Variant& variant) { add_with_dice_variant(variant); });
        for (Compared& row : rows_) {
            row.baseline = baseline_of(rows_, row);
        }
        while (level_trials()) {
        }
        for (Compared& row : rows_) {
            if (row.baseline >= 0) {
                row.difference =
                    difference(row.odds, rows_[row.baseline].odds, Yardstick::win(0)).interval();
            }
        }
        coverage.interrupted = scheduler_.interrupted();
        return {std::move(coverage), std::move(rows_), sweeps_};
    }

private:
    // --within stops each row at its own count, and a difference needs every trial paired. True if
    // any row went further.
    bool level_trials() {
        bool went_on = false;
        for (Compared& row : rows_) {
            if (row.baseline >= 0) {
                Compared& baseline = rows_[row.baseline];
                went_on = catch_up(row, baseline) || catch_up(baseline, row) || went_on;
            }
        }
        return went_on;
    }

    bool catch_up(Compared& row, const Compared& other) {
        const bool lags = !scheduler_.interrupted() && row.odds.method == Method::sampled &&
                          row.odds.trials() < other.odds.trials();
        if (lags) {
            scheduler_.announce(row.variant.label);
            row.odds = scheduler_.further(std::move(row.odds),
                                          static_cast<std::int64_t>(other.odds.trials()));
            choose_replays(row);
        }
        return lags;
    }

    void add_with_dice_variant(Variant variant) {
        add_series(variant, "");
        if (rows_.back().odds.method != Method::deterministic || scheduler_.effort().exact) {
            return;
        }
        const Ruleset& rules = rows_.back().odds.scenario->rules;
        for (const Node& option : rules.dice_variant.items) {
            variant.options.push_back(fmt::format("{}.{}={}", rules.name, option.key, option.text));
        }
        if (!variant.options.empty()) {
            add_series(variant, " (dice)");
        }
    }

    void add_series(const Variant& ruleset, const std::string& suffix) {
        const ScenarioPtr standing = question_.scenario(ruleset);
        const auto first = std::ssize(rows_);
        bool has_stood = false;
        for (const Names& settings : combinations_) {
            const Variant variant = ruleset.with({.settings = settings});
            const ScenarioPtr scenario = settings.empty() ? standing : question_.scenario(variant);
            const bool stands = !has_stood && are_alike(*scenario, *standing);
            has_stood = has_stood || stands;
            add_row(variant, scenario, suffix, stands);
        }
        if (!has_stood) {
            add_row(ruleset, standing, suffix, true);
            std::rotate(rows_.begin() + first, rows_.end() - 1, rows_.end());
        }
    }

    void add_row(Variant variant, const ScenarioPtr& scenario, const std::string& suffix,
                 bool as_it_stands) {
        const std::string series = scenario->rules.name + suffix;
        const bool is_the_only_series = runs_one_ && suffix.empty();
        variant.label =
            sweeps_.empty()
                ? series
                : (is_the_only_series ? "" : series + ", ") +
                      (variant.settings.empty() ? "as it stands" : join(variant.settings, ", "));
        scheduler_.announce(variant.label);
        Compared row = compared(variant, scheduler_.odds_so_far(scenario));
        row.series = series;
        row.as_it_stands = as_it_stands;
        if (row.odds.tally.total > 0) {
            rows_.push_back(std::move(row));
        }
        scheduler_.check_in();
    }

    const Question& question_;
    const std::vector<Sweep>& sweeps_;
    Scheduler scheduler_;
    std::vector<Names> combinations_;
    std::vector<Compared> rows_;
    bool runs_one_ = false;
};

}  // namespace

Compared compared(const Variant& variant, Odds odds) {
    Compared row{variant, variant.label, std::move(odds)};
    choose_replays(row);
    return row;
}

Comparison compare(const Question& question, const std::vector<Sweep>& sweeps,
                   const Effort& effort) {
    return Comparer(question, sweeps, effort).run();
}

}  // namespace muster
