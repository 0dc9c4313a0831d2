// Shares the threads among the many battles of one answer, shows progress, and stops when asked.
#pragma once

#include "analysis/odds.hpp"
#include "analysis/variants.hpp"

#include <atomic>

namespace muster {

// A row that could not be worked out, which does not stop the others.
struct Failure {
    std::string label;
    std::vector<Diagnostic> problems;
};

// What every answer of several rows has.
struct Coverage {
    std::uint64_t seed = 0;
    std::vector<Failure> failures;
    bool interrupted = false;
    Names unfinished;  // the labels of the rows that the interruption left without an answer
};

// Trials of one stream are paired. Stream 0 is the seed that was asked for, and the others are
// fresh.
struct Batch {
    std::int64_t trials = 0;  // 0 for all that the effort asks
    int stream = 0;
};

class Scheduler {
public:
    explicit Scheduler(Effort effort) : effort_(std::move(effort)) {}

    const Effort& effort() const { return effort_; }
    bool interrupted() const { return is_stopped_; }
    // A share of the trials that were asked for, or that --within could need.
    Batch batch(double share, int stream = 0) const;

    // One after another, until one is interrupted. A ruleset that was only included by default may
    // fail alone.
    Coverage each_variant(const Question& question, const std::vector<Variant>& variants,
                          const std::function<void(const Variant&)>& work);
    // What the progress bar says from now on.
    void announce(const std::string& what) { what_ = what + place_; }
    // Several at once. The error that is thrown is that of the first job to have one.
    void side_by_side(std::size_t jobs, const std::function<void(std::size_t)>& work);

    // An interruption ends the work on this variant.
    Odds odds(const ScenarioPtr& scenario, Batch batch = {});
    void check_in();
    // These give what there is by then instead.
    bool may_go_on(double share = -1);
    Odds odds_so_far(const ScenarioPtr& scenario, Batch batch = {});
    Odds further(Odds odds, std::int64_t trials);

private:
    struct Interruption {};

    Effort effort_for(Batch batch);

    Effort effort_;
    std::string what_;
    std::string place_;          // of this variant among all, as in " (2 of 5)"
    int threads_for_a_job_ = 0;  // 0 unless jobs are running
    std::atomic<bool> is_stopped_ = false;
};

}  // namespace muster
