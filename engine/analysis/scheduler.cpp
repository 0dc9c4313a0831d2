#include "analysis/scheduler.hpp"

#include "analysis/sampling.hpp"

#include <algorithm>
#include <chrono>
#include <future>

namespace muster {

Batch Scheduler::batch(double share, int stream) const {
    constexpr double fewest = 20;
    const double all = effort_.within > 0 ? std::ceil(std::pow(z_95 / 2 / effort_.within, 2))
                                          : static_cast<double>(effort_.trials);
    return {static_cast<std::int64_t>(std::max(std::min(all, fewest), std::round(share * all))),
            stream};
}

Coverage Scheduler::each_variant(const Question& question, const std::vector<Variant>& variants,
                                 const std::function<void(const Variant&)>& work) {
    Coverage coverage{effort_.seed};
    for (const Variant& variant : variants) {
        place_ = variants.size() > 1
                     ? fmt::format(" ({} of {})", &variant - variants.data() + 1, variants.size())
                     : "";
        try {
            announce(variant.label);
            check_in();
            work(variant);
        } catch (const Interruption&) {
            coverage.unfinished.push_back(variant.label);
        } catch (const InputError& error) {
            coverage.failures.push_back({variant.label, error.problems()});
            if (!question.rulesets.empty() || coverage.failures.size() == variants.size()) {
                throw InputError(coverage.failures.front().problems);
            }
        }
    }
    place_.clear();
    coverage.interrupted = is_stopped_;
    return coverage;
}

void Scheduler::side_by_side(std::size_t jobs, const std::function<void(std::size_t)>& work) {
    std::vector<std::exception_ptr> errors(jobs);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto take_jobs = [&] {
        for (std::size_t job = next++; job < jobs && !is_stopped_; job = next++, ++done) {
            try {
                work(job);
            } catch (...) {
                errors[job] = std::current_exception();
                next = jobs;
            }
        }
    };
    const auto threads = static_cast<std::size_t>(effort_.workers());
    threads_for_a_job_ =
        static_cast<int>(std::max<std::size_t>(1, threads / std::max<std::size_t>(1, jobs)));
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min(threads, jobs)) {
        workers.push_back(std::async(std::launch::async, take_jobs));
    }
    for (const auto& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            is_stopped_ = is_stopped_ || !effort_.may_go_on(what_, static_cast<double>(done) /
                                                                       static_cast<double>(jobs));
        }
    }
    threads_for_a_job_ = 0;
    for (const std::exception_ptr& error : errors) {
        if (error) {
            std::rethrow_exception(error);
        }
    }
    check_in();
}

// Only the thread that asked may call the watch.
bool Scheduler::may_go_on(double share) {
    if (threads_for_a_job_ == 0 && !is_stopped_) {
        is_stopped_ = !effort_.may_go_on(what_, share);
    }
    return !is_stopped_;
}

void Scheduler::check_in() {
    if (!may_go_on()) {
        throw Interruption();
    }
}

Effort Scheduler::effort_for(Batch batch) {
    Effort effort = effort_;
    if (batch.trials > 0) {
        effort.trials = batch.trials;
        effort.within = 0;
    }
    if (batch.stream != 0) {
        effort.seed = hash_text(std::to_string(batch.stream), effort_.seed);
    }
    effort.threads = threads_for_a_job_ > 0 ? threads_for_a_job_ : effort.threads;
    effort.watch = [this](const std::string&, double share) { return may_go_on(share); };
    return effort;
}

Odds Scheduler::odds_so_far(const ScenarioPtr& scenario, Batch batch) {
    return find_odds(scenario, effort_for(batch));
}

Odds Scheduler::odds(const ScenarioPtr& scenario, Batch batch) {
    Odds found = odds_so_far(scenario, batch);
    check_in();
    return found;
}

Odds Scheduler::further(Odds odds, std::int64_t trials) {
    return sample_further(std::move(odds), trials, effort_for({}));
}

}  // namespace muster
