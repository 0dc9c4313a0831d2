#include "analysis/comparison.hpp"

#include "analysis/sampling.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

Names numbers_between(double first, double last, double step, const Location& where) {
    const double steps = floor_leniently(std::abs(last - first) / step);
    if (!(step > 0) || steps >= limits::variants) {
        fail(where, "the step must be above 0, and give at most {} values", limits::variants);
    }
    Names values;
    for (int index = 0; index <= steps; ++index) {
        values.push_back(format_number(first + (last < first ? -step : step) * index, 9));
    }
    return values;
}

std::vector<Names> combinations_of(const std::vector<Sweep>& sweeps) {
    std::vector<Names> all{{}};
    for (const Sweep& sweep : sweeps) {
        if (all.size() * sweep.values.size() > limits::variants) {
            fail(Location::of("--vary"), "this makes more than {} variants", limits::variants);
        }
        for (const Names& earlier : std::exchange(all, {})) {
            for (const std::string& value : sweep.values) {
                all.emplace_back(earlier).push_back(sweep.path + "=" + value);
            }
        }
    }
    return all;
}

// Trials on one seed are paired, which narrows the interval where the variants are alike.
Probability difference_between(const Odds& odds, const Odds& baseline) {
    const double change = odds.win(0).p - baseline.win(0).p;
    double variance = 0;
    if (odds.method == Method::sampled && baseline.method == Method::sampled &&
        odds.tally.total == baseline.tally.total) {
        // Half a trial of each kind is added, after Agresti and Min, so that it is never 0.
        double pairs = 2;
        double gained = 0.5;
        double lost = 0.5;
        for (std::size_t trial = 0;
             trial < std::min(odds.first_trials.size(), baseline.first_trials.size()); ++trial) {
            const bool wins = odds.first_trials[trial].winner == 0;
            const bool won = baseline.first_trials[trial].winner == 0;
            ++pairs;
            gained += wins && !won ? 1 : 0;
            lost += won && !wins ? 1 : 0;
        }
        variance =
            ((gained + lost) / pairs - std::pow((gained - lost) / pairs, 2)) / odds.tally.total;
    } else {
        for (const Odds* each : {&odds, &baseline}) {
            variance += std::pow((each->win(0).high - each->win(0).low) / 2 / z_95, 2);
        }
    }
    const double reach = z_95 * std::sqrt(variance);
    return {change, std::max(-1.0, change - reach), std::min(1.0, change + reach)};
}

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

// A house rule's parent in the same variant; or else a sweep's first value.
int baseline_of(const std::vector<Compared>& rows, const Compared& row) {
    const Names& layers = row.odds.scenario->rules.layers;
    auto baseline = std::ranges::find_if(rows, [&](const Compared& other) {
        const Names& others = other.odds.scenario->rules.layers;
        return others.size() < layers.size() &&
               std::equal(others.begin(), others.end(), layers.begin()) &&
               other.variant.options.size() == row.variant.options.size() &&
               other.variant.settings == row.variant.settings;
    });
    if (baseline == rows.end()) {
        baseline = std::ranges::find(rows, row.series, &Compared::series);
    }
    return &*baseline == &row ? -1 : static_cast<int>(baseline - rows.begin());
}

class Comparer {
public:
    Comparer(const Question& question, const std::vector<Sweep>& sweeps, const Effort& effort)
        : question_(question), effort_(effort), combinations_(combinations_of(sweeps)) {
        comparison_.sweeps = sweeps;
    }

    Comparison run() {
        // A sweep is about one ruleset, unless more are asked for.
        const bool own_alone = !comparison_.sweeps.empty() && question_.rulesets.empty() &&
                               !question_.battle().ruleset.is_null();
        const std::vector<Variant> variants =
            own_alone ? std::vector{Variant()} : rulesets_to_compare(question_);
        runs_one_ = variants.size() == 1;
        comparison_.failures = for_each_variant(
            question_, variants, [&](const Variant& variant) { add_with_dice_variant(variant); });
        for (Compared& row : comparison_.rows) {
            row.baseline = baseline_of(comparison_.rows, row);
        }
        while (level_trials()) {
        }
        for (Compared& row : comparison_.rows) {
            if (row.baseline >= 0) {
                row.difference = difference_between(row.odds, comparison_.rows[row.baseline].odds);
            }
        }
        return std::move(comparison_);
    }

private:
    Effort effort_for(const std::string& label) const {
        Effort effort = effort_;
        effort.watch = [this, label](const std::string&, double share) {
            return effort_.may_go_on(label, share);
        };
        return effort;
    }

    // --within stops each row at its own count, and a difference needs every trial paired. True if
    // any row went further.
    bool level_trials() {
        bool went_on = false;
        for (Compared& row : comparison_.rows) {
            if (row.baseline >= 0) {
                Compared& baseline = comparison_.rows[row.baseline];
                went_on = catch_up(row, baseline) || catch_up(baseline, row) || went_on;
            }
        }
        return went_on;
    }

    bool catch_up(Compared& row, const Compared& other) {
        const bool lags = !comparison_.interrupted && row.odds.method == Method::sampled &&
                          row.odds.trials() < other.odds.trials();
        if (lags) {
            row.odds =
                sample_further(std::move(row.odds), static_cast<std::int64_t>(other.odds.trials()),
                               effort_for(row.variant.label));
            comparison_.interrupted = row.odds.interrupted;
            choose_replays(row);
        }
        return lags;
    }

    void add_with_dice_variant(Variant variant) {
        const std::size_t first = comparison_.rows.size();
        add_series(variant, "");
        if (comparison_.interrupted ||
            comparison_.rows[first].odds.method != Method::deterministic) {
            return;
        }
        const Ruleset& rules = comparison_.rows[first].odds.scenario->rules;
        for (const Node& option : rules.dice_variant.items) {
            variant.options.push_back(fmt::format("{}.{}={}", rules.name, option.key, option.text));
        }
        if (!variant.options.empty() && !effort_.exact) {
            add_series(variant, " (dice)");
        }
    }

    void add_series(Variant variant, const std::string& suffix) {
        for (const Names& settings : combinations_) {
            if (comparison_.interrupted) {
                return;
            }
            variant.settings = settings;
            const ScenarioPtr scenario = question_.scenario(variant);
            const std::string series = scenario->rules.name + suffix;
            const bool is_the_only_series = runs_one_ && suffix.empty();
            variant.label = settings.empty()
                                ? series
                                : (is_the_only_series ? "" : series + ", ") + join(settings, ", ");
            const Effort effort = effort_for(variant.label);
            Compared row = compared(variant, find_odds(scenario, effort));
            row.series = series;
            comparison_.interrupted = row.odds.interrupted || !effort.watch("", 1);
            if (row.odds.tally.total > 0) {
                comparison_.rows.push_back(std::move(row));
            }
        }
    }

    const Question& question_;
    const Effort& effort_;
    std::vector<Names> combinations_;
    Comparison comparison_;
    bool runs_one_ = false;
};

}  // namespace

std::vector<Variant> rulesets_to_compare(const Question& question) {
    std::vector<Variant> variants;
    for (const std::string& name : question.rulesets.empty() ? Names{"all"} : question.rulesets) {
        if (name != "all") {
            variants.push_back({name, name});
            continue;
        }
        const Node own = question.battle().ruleset;
        if (!own.is_null()) {
            variants.push_back({own.is_map() ? own.text_of("name") : own.text});
        }
        for (const Listing& listing : question.library.list()) {
            if (listing.compare && !same_key(listing.name, own.text) &&
                find_key(question.rulesets, listing.name) < 0) {
                variants.push_back({listing.name, listing.name});
            }
        }
    }
    return variants;
}

Sweep parse_sweep(const std::string& text) {
    const Location where = Location::of("--vary " + text);
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || equals + 1 == text.size()) {
        fail(where, "write it as PATH=FIRST..LAST:STEP or PATH=A,B,C");
    }
    Sweep sweep{std::string(trim(text.substr(0, equals)))};
    const std::string values = text.substr(equals + 1);
    const std::size_t dots = values.find("..");
    if (dots == std::string::npos) {
        // Commas inside brackets belong to one value.
        for (const Node& value : parse_flag_value("[" + values + "]", *where.source).items) {
            sweep.values.push_back(value.is_scalar() ? value.text : to_yaml_line(value));
        }
        return sweep;
    }
    const Names rest = split(values.substr(dots + 2), ':');
    const auto number_in = [&](std::string_view part) {
        if (measure().finds_ambiguous(part)) {
            fail(where, reads_two_ways(part));
        }
        return parse_number(part);
    };
    const auto first = number_in(values.substr(0, dots));
    const auto last = number_in(rest[0]);
    const auto step = rest.size() > 1 ? number_in(rest[1]) : 1;
    if (!first || !last || !step || rest.size() > 2) {
        fail(where, "write a range as FIRST..LAST:STEP, such as 20..200:20");
    }
    sweep.values = numbers_between(*first, *last, *step, where);
    return sweep;
}

std::vector<Failure> for_each_variant(const Question& question,
                                      const std::vector<Variant>& variants,
                                      const std::function<void(const Variant&)>& work) {
    std::vector<Failure> failures;
    for (const Variant& variant : variants) {
        try {
            work(variant);
        } catch (const InputError& error) {
            failures.push_back({variant.label, error.problems()});
            if (!question.rulesets.empty() || failures.size() == variants.size()) {
                throw InputError(failures.front().problems);
            }
        }
    }
    return failures;
}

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
