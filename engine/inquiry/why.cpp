#include "inquiry/why.hpp"

#include "analysis/dealt.hpp"
#include "inquiry/heat.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace muster {
namespace {

// Unlike the first side's chance alone, these two are nothing in a mirror match, however many of
// its battles are drawn.
constexpr Yardstick tilt{0.5, -0.5, 0};
constexpr Yardstick tilt_and_margin{0.5, -0.5, 0.5};

constexpr std::size_t in_the_second_heat = 32;
constexpr std::size_t in_the_final = 20;
constexpr std::size_t places_for_each_kind = 3;
// Noise gets this far once in 10,000 tests, and a ruleset has 40 at most.
constexpr double beyond_doubt = 3.9;
constexpr double least_effect = 0.01;
constexpr int most_trials_traced = 200;
constexpr std::size_t disagreements_told = 3;

bool is_real(const Estimate& effect) {
    return effect.stands_out(beyond_doubt) && std::abs(effect.value) >= least_effect;
}

// The largest, with some places kept for each kind, and one at most for each subject.
void keep_leaders(std::vector<Entrant>& entrants, const std::vector<Factor>& factors,
                  std::size_t places) {
    std::ranges::stable_sort(entrants, std::greater(),
                             [](const Entrant& each) { return std::abs(each.lead.value); });
    std::set<std::pair<Factor::Kind, std::string>> subjects;
    std::map<Factor::Kind, std::size_t> of_kind;
    std::vector<Entrant> others;
    for (Entrant& entrant : std::exchange(entrants, {})) {
        const Factor& factor = factors[entrant.id];
        if (entrant.lead.value != 0 && subjects.emplace(factor.kind, factor.subject).second) {
            (++of_kind[factor.kind] <= places_for_each_kind ? entrants : others)
                .push_back(std::move(entrant));
        }
    }
    std::ranges::move(others, std::back_inserter(entrants));
    entrants.resize(std::min(entrants.size(), places));
}

std::vector<std::pair<const Troop*, double>> dealers(const Odds& odds, Scheduler& scheduler) {
    const Scenario& scenario = *odds.scenario;
    const double trials = odds.method == Method::exact ? most_trials_traced : odds.trials();
    const std::vector<double> men = mean_dealt(
        scenario, odds.seed, static_cast<int>(std::min<double>(trials, most_trials_traced)),
        [&] { scheduler.check_in(); });
    std::vector<std::pair<const Troop*, double>> dealt;
    for (std::size_t index = 0; index < men.size(); ++index) {
        const Troop& troop = scenario.battle.troops[index];
        if (dealt.empty() || dealt.back().first->group != troop.group) {
            dealt.emplace_back(&troop, 0);
        }
        dealt.back().second += men[index];
    }
    std::ranges::stable_sort(dealt, std::greater(), [](const auto& each) { return each.second; });
    return dealt;
}

class Investigator {
public:
    Investigator(const Question& question, const Effort& effort)
        : question_(question), scheduler_(effort) {}

    Why run(const std::vector<Sweep>& sweeps) {
        Why answer;
        static_cast<Coverage&>(answer) =
            scheduler_.each_variant(question_, variants_of(question_, sweeps),
                                    [&](const Variant& variant) { explain(variant); });
        if (rows_.size() > 1 && !answer.interrupted) {
            const Coverage last = scheduler_.each_variant(
                question_, {{"where they disagree"}},
                [&](const Variant&) { answer.disagreements = disagreements(); });
            answer.interrupted = last.interrupted;
            answer.unfinished = last.unfinished;
        }
        for (Explanation& row : rows_) {
            const std::string label = row.variant.label;
            row.variant = question_.changes.with(row.variant);
            row.variant.label = label;
        }
        answer.rows = std::move(rows_);
        return answer;
    }

private:
    // With whether it is clearly no noise. Nothing if the battle cannot be fought without it.
    std::optional<std::pair<Cause, bool>> measure(const Explanation& row, const Factor& factor) {
        std::optional<std::pair<Cause, bool>> found;
        Diagnostics().attempt([&] {
            const Odds odds = scheduler_.odds(question_.prepared(row.variant.with(factor.change)),
                                              scheduler_.batch(1));
            const auto change = [&](Yardstick by) { return difference(odds, row.odds, by); };
            const auto lead = [](const Odds& each) { return each.win(0).p - each.win(1).p; };
            const bool tilts = is_real(change(tilt));
            found = {{factor,
                      {change(Yardstick::win(0)), change(Yardstick::win(1))},
                      change(Yardstick::margin()),
                      tilts && lead(odds) * lead(row.odds) < 0},
                     tilts || is_real(change(Yardstick::margin()))};
        });
        return found;
    }

    std::vector<Entrant> screen(const Variant& variant, const std::vector<Factor>& factors) {
        std::vector<Entrant> entrants;
        for (const Factor& factor : factors) {
            entrants.push_back({entrants.size(), factor.change});
        }
        const Track track{scheduler_, question_, variant, tilt_and_margin};
        scheduler_.announce(variant.label + ": screening");
        run_heat(track, entrants, scheduler_.batch(0.08, 1));
        keep_leaders(entrants, factors, in_the_second_heat);
        scheduler_.announce(variant.label + ": the leaders");
        run_heat(track, entrants, scheduler_.batch(0.25, 2));
        std::erase_if(entrants, [](const Entrant& each) { return !each.lead.stands_out(1.5); });
        keep_leaders(entrants, factors, in_the_final);
        return entrants;
    }

    void explain(const Variant& variant) {
        const ScenarioPtr scenario = question_.scenario(variant);
        const std::vector<Factor> factors = factors_of(question_, variant, *scenario);
        Explanation row{variant, scheduler_.odds(scenario, scheduler_.batch(1)), factors.size()};
        const std::vector<Entrant> finalists = screen(variant, factors);
        std::vector<std::optional<std::pair<Cause, bool>>> measured(finalists.size());
        scheduler_.announce(variant.label + ": confirming");
        scheduler_.side_by_side(finalists.size() + 1, [&](std::size_t job) {
            if (job == finalists.size()) {
                row.dealt = dealers(row.odds, scheduler_);
            } else {
                measured[job] = measure(row, factors[finalists[job].id]);
            }
        });
        for (const auto& each : measured) {
            if (each && each->second) {
                row.causes.push_back(each->first);
            }
        }
        std::ranges::stable_sort(row.causes, std::greater(), [](const Cause& cause) {
            return std::pair(std::round(100 * std::abs(cause.win[0].value)),
                             std::abs(cause.margin.value));
        });
        rows_.push_back(std::move(row));
    }

    static const Cause* cause_in(const Explanation& row, const Factor& factor) {
        const auto found = std::ranges::find_if(row.causes, [&](const Cause& cause) {
            return cause.factor.kind == factor.kind && cause.factor.what == factor.what;
        });
        return found == row.causes.end() ? nullptr : &*found;
    }

    static Estimate worth_of(const Cause& cause) {
        const Estimate change = cause.win[std::max(0, cause.factor.side)];
        return {0 - change.value, change.variance};
    }

    // With no dice, everything is worth all or nothing. So such a row counts only if it must.
    std::vector<std::size_t> rows_to_contrast() const {
        std::vector<std::size_t> all(rows_.size());
        std::iota(all.begin(), all.end(), 0);
        std::vector<std::size_t> with_dice = all;
        std::erase_if(with_dice, [&](std::size_t row) {
            return rows_[row].odds.method == Method::deterministic;
        });
        return with_dice.size() > 1 ? with_dice : all;
    }

    // Those of the battle itself whose worth seems to differ most, and of different subjects.
    std::vector<Factor> disputed() const {
        std::map<std::string, std::pair<double, Factor>> by_owner;
        const std::vector<std::size_t> rows = rows_to_contrast();
        for (const std::size_t row : rows) {
            for (const Cause& cause : rows_[row].causes) {
                const Factor& factor = cause.factor;
                for (const std::size_t other : rows) {
                    const Cause* same = cause_in(rows_[other], factor);
                    const double spread =
                        std::abs(worth_of(cause).value - (same ? worth_of(*same).value : 0));
                    auto& widest = by_owner[factor.what.substr(0, factor.what.rfind(": "))];
                    if (factor.kind < Factor::Kind::modifier && spread > widest.first) {
                        widest = {spread, factor};
                    }
                }
            }
        }
        std::multimap<double, Factor, std::greater<>> ranked;
        for (const auto& [owner, widest] : by_owner) {
            ranked.insert(widest);
        }
        std::vector<Factor> factors;
        for (const auto& [spread, factor] : ranked) {
            if (spread > 0 && factors.size() < disagreements_told) {
                factors.push_back(factor);
            }
        }
        return factors;
    }

    std::vector<Disagreement> disagreements() {
        std::vector<Disagreement> all;
        for (const Factor& factor : disputed()) {
            std::multimap<double, std::pair<std::size_t, double>> worths;
            for (const std::size_t index : rows_to_contrast()) {
                const Cause* known = cause_in(rows_[index], factor);
                if (const auto found =
                        known ? std::pair(*known, true) : measure(rows_[index], factor)) {
                    const Estimate worth = worth_of(found->first);
                    worths.insert({worth.value, {index, worth.variance}});
                }
            }
            const auto& [least, least_in] = *worths.begin();
            const auto& [most, most_in] = *worths.rbegin();
            if (is_real({most - least, most_in.second + least_in.second})) {
                all.push_back({factor, most_in.first, most, least_in.first, least});
            }
        }
        std::ranges::stable_sort(all, std::greater(),
                                 [](const Disagreement& each) { return each.most - each.least; });
        return all;
    }

    const Question& question_;
    Scheduler scheduler_;
    std::vector<Explanation> rows_;
};

}  // namespace

Why why(const Question& question, const std::vector<Sweep>& sweeps, const Effort& effort) {
    return Investigator(question, effort).run(sweeps);
}

}  // namespace muster
