// Who wins a battle, how often and at what cost.
#pragma once

#include "analysis/question.hpp"
#include "analysis/tally.hpp"

namespace muster {

// Called now and then on the thread that asked, with the share done, or a negative number if
// that is unknown. False stops the work, and what is done so far is the result.
using Watch = std::function<bool(const std::string& what, double share)>;

constexpr std::int64_t default_trials = 10'000;
// Where one answer needs the odds of many battles.
constexpr std::int64_t trials_for_each_of_many = 2'000;

struct Effort {
    std::uint64_t seed = 0;
    std::int64_t trials = default_trials;
    double within = 0;  // if given, sample until each chance is known this closely either way
    bool exact = false;
    int threads = 0;  // 0 for all cores
    Watch watch;

    int workers() const;
    bool may_go_on(const std::string& what, double share) const {
        return !watch || watch(what, share);
    }
};

// Small enough to type, and to survive any JSON reader.
std::uint64_t draw_seed();

enum class Method { sampled, exact, deterministic };
const Names& method_names();

struct TrialResult {
    int winner = -1;
    std::array<float, 2> casualties{};
    float margin = 0;
    bool done = false;
};

struct Odds {
    explicit Odds(ScenarioPtr fought) : scenario(std::move(fought)), tally(*scenario) {}

    // Of a weight in the tally.
    Probability chance(double weight) const;
    Probability win(int side) const { return chance(tally.sides[side].wins); }
    Probability draw() const { return chance(tally.draws); }
    double trials() const { return method == Method::exact ? 0 : std::round(tally.total); }
    // The side that wins more often, the first on a tie.
    int favourite() const { return tally.sides[1].wins > tally.sides[0].wins ? 1 : 0; }

    ScenarioPtr scenario;
    Tally tally;
    Method method = Method::sampled;
    std::uint64_t seed = 0;
    double unresolved = 0;
    bool interrupted = false;
    std::vector<TrialResult> first_trials;
};

Odds find_odds(const ScenarioPtr& scenario, const Effort& effort);

}  // namespace muster
