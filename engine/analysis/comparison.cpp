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
    const std::vector<TrialResult>& trials = row.odds.first_trials;
    row.middling = {middling_trial(trials, 0), middling_trial(trials, 1),
                    middling_trial(trials, -1)};
    row.typical = row.middling[mostly_drawn ? 2 : favourite];
    row.upset = row.middling[1 - favourite];
}

// A house rule's nearest ancestor in the same variant, with dice if it has them itself; or else
// the battle as it stands.
int baseline_of(const std::vector<Compared>& rows, const Compared& row, bool is_a_proposal) {
    const auto has_dice = [](const Compared& each) {
        return each.odds.method != Method::deterministic;
    };
    const auto kinship = [&](const Compared& other) {
        const Ruleset& others = other.odds.scenario->rules;
        // The subject of a proposal is the change, and not the house rule.
        const bool is_ancestor = (row.as_it_stands || !is_a_proposal) &&
                                 descends_from(row.odds.scenario->rules, others) &&
                                 other.variant.settings == row.variant.settings &&
                                 (other.as_it_stands || !is_a_proposal);
        return is_ancestor ? std::tuple(2, has_dice(other) == has_dice(row), others.layers.size())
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
    Comparer(const Question& question, const std::vector<Sweep>& sweeps, const Effort& effort,
             const Variant& proposal)
        : question_(question),
          sweeps_(sweeps),
          proposal_(proposal),
          scheduler_(effort),
          combinations_(combinations_of(sweeps)) {}

    Comparison run() {
        const std::vector<Variant> variants = rulesets_to_sweep(question_, sweeps_);
        runs_one_ = variants.size() == 1;
        Coverage coverage = scheduler_.each_variant(
            question_, variants, [&](const Variant& variant) { add_with_dice_variant(variant); });
        for (Compared& row : rows_) {
            row.baseline = baseline_of(rows_, row, !proposal_.flags().empty());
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
        coverage.unfinished.insert(coverage.unfinished.begin(), unfinished_.begin(),
                                   unfinished_.end());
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
        const std::size_t before = rows_.size();
        add_series(variant, "");
        if (rows_.size() == before || rows_.back().odds.method != Method::deterministic ||
            scheduler_.effort().exact) {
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

    // The battle as it stands is fought first, so that a run cut short has it.
    void add_series(const Variant& ruleset, const std::string& suffix) {
        const auto first = std::ssize(rows_);
        if (!add_row(labelled(ruleset, suffix, {}), ruleset.label, suffix) || !has_changes()) {
            return;
        }
        const ScenarioPtr standing = rows_.back().odds.scenario;
        bool has_stood = false;
        for (const Names& settings : combinations_) {
            const Variant variant =
                labelled(ruleset, suffix, proposal_.with({.settings = settings}));
            const ScenarioPtr scenario =
                scheduler_.interrupted() ? nullptr : question_.scenario(variant);
            if (scenario && !has_stood && are_alike(*scenario, *standing)) {
                has_stood = true;
                std::rotate(rows_.begin() + first, rows_.begin() + first + 1, rows_.end());
                rows_.back().variant = variant;
            } else if (add_row(variant, ruleset.label, suffix, scenario)) {
                rows_.back().as_it_stands = false;
            }
        }
    }

    bool has_changes() const { return !sweeps_.empty() || !proposal_.flags().empty(); }

    Variant labelled(const Variant& ruleset, const std::string& suffix,
                     const Variant& change) const {
        Names parts;
        if (!has_changes() || !runs_one_ || !suffix.empty()) {
            parts.push_back(ruleset.label + suffix);
        }
        std::ranges::copy(change.options, std::back_inserter(parts));
        std::ranges::copy(change.settings, std::back_inserter(parts));
        for (const std::string& name : change.without) {
            parts.push_back("without " + name);
        }
        if (has_changes() && change.flags().empty()) {
            parts.emplace_back("as it stands");
        }
        Variant variant = ruleset.with(change);
        variant.label = join(parts, ", ");
        return variant;
    }

    // False if it was interrupted before any battle was fought.
    bool add_row(const Variant& variant, const std::string& system, const std::string& suffix,
                 const ScenarioPtr& prepared = nullptr) {
        if (!scheduler_.interrupted()) {
            scheduler_.announce(variant.label);
            Compared row = compared(
                variant, scheduler_.odds_so_far(prepared ? prepared : question_.scenario(variant)));
            row.system = system;
            row.series = system + suffix;
            scheduler_.may_go_on();
            if (row.odds.tally.total > 0) {
                rows_.push_back(std::move(row));
                return true;
            }
        }
        unfinished_.push_back(variant.label);
        return false;
    }

    const Question& question_;
    const std::vector<Sweep>& sweeps_;
    const Variant& proposal_;
    Scheduler scheduler_;
    std::vector<Names> combinations_;
    std::vector<Compared> rows_;
    Names unfinished_;
    bool runs_one_ = false;
};

}  // namespace

Compared compared(const Variant& variant, Odds odds) {
    Compared row{variant, variant.label, std::move(odds), variant.label};
    choose_replays(row);
    return row;
}

Comparison compare(const Question& question, const std::vector<Sweep>& sweeps, const Effort& effort,
                   const Variant& proposal) {
    return Comparer(question, sweeps, effort, proposal).run();
}

}  // namespace muster
