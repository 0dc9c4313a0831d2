#include "analysis/sampling.hpp"

#include "compile/programs.hpp"
#include "optimise/passes.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>

namespace muster {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t trials_kept = 20'000;
constexpr std::int64_t first_batch = 400;

class Sampler {
public:
    Sampler(Odds so_far, Program program, const Effort& effort, const Outset& outset)
        : scenario_(*so_far.scenario),
          program_(std::move(program)),
          effort_(effort),
          outset_(outset),
          odds_(std::move(so_far)),
          end_(static_cast<std::int64_t>(odds_.trials())) {}

    Odds run() {
        fight_up_to(1);
        if (!rolled_ && !odds_.interrupted) {
            odds_.method = Method::deterministic;
            return std::move(odds_);
        }
        return go_on_to(effort_.within == 0 ? effort_.trials : 1);
    }

    Odds go_on_to(std::int64_t trials) {
        fight_up_to(trials);
        while (effort_.within > 0 && !odds_.interrupted && trials_needed() > end_) {
            fight_up_to(trials_needed());
        }
        return std::move(odds_);
    }

private:
    // Judged only between batches whose sizes follow from the results, and not from timing.
    std::int64_t trials_needed() const {
        double widest = 0;
        for (const Probability chance : {odds_.win(0), odds_.win(1), odds_.draw()}) {
            widest = std::max({widest, chance.high - chance.p, chance.p - chance.low});
        }
        if (end_ >= first_batch && widest <= effort_.within) {
            return end_;
        }
        const double growth = std::clamp(std::pow(widest / effort_.within, 2), 1.02, 8.0);
        return static_cast<std::int64_t>(
            std::clamp(static_cast<double>(end_) * growth, double{first_batch}, limits::trials));
    }

    void fight_up_to(std::int64_t end) {
        const std::int64_t wanted = end - end_;
        // The optimiser counts on the battle's own outset, which a referee may have changed.
        if (!is_optimised_ && !outset_ && repays_optimising(program_, scenario_, wanted)) {
            optimise(program_, scenario_);
            is_optimised_ = true;
        }
        next_ = end_;
        end_ = end;
        odds_.first_trials.resize(std::min(end, trials_kept));
        std::vector<std::future<Tally>> workers;
        while (std::ssize(workers) < std::min<std::int64_t>(wanted, effort_.workers())) {
            workers.push_back(std::async(std::launch::async, [this] { return work(); }));
        }
        const auto goal = static_cast<double>(effort_.within > 0 ? end : effort_.trials);
        for (auto& worker : workers) {
            while (worker.wait_for(50ms) != std::future_status::ready) {
                const double share = static_cast<double>(std::min(next_.load(), end)) / goal;
                stop_ = stop_ || !effort_.may_go_on(scenario_.rules.name, share);
            }
            odds_.tally.merge(worker.get());
        }
        odds_.interrupted = odds_.tally.total < static_cast<double>(end);
        if (failure_) {
            failure_->message +=
                fmt::format("; this was trial {} of seed {}", failed_at_.load(), effort_.seed);
            throw InputError({*failure_});
        }
    }

    Tally work() {
        Tally tally(scenario_);
        SeededChance chance;
        Machine machine(scenario_, program_, chance);
        machine.only_tally();
        // Claims grow until each takes long enough for the shared counter not to matter.
        for (std::int64_t claim = 1; !stop_;) {
            const auto began = std::chrono::steady_clock::now();
            const std::int64_t first = next_.fetch_add(claim);
            for (std::int64_t trial = first; trial < first + claim; ++trial) {
                if (trial >= end_ || trial > failed_at_) {
                    return tally;
                }
                chance.start(effort_.seed, trial);
                fight(machine, chance, trial, tally);
                if (trial == 0) {
                    rolled_ = chance.was_asked();
                }
            }
            claim *= std::chrono::steady_clock::now() - began < 500us ? 2 : 1;
        }
        return tally;
    }

    void fight(Machine& machine, Chance& chance, std::int64_t trial, Tally& tally) {
        try {
            outset_ ? outset_(machine, chance) : machine.reset();
            while (machine.board().verdict().end == End::none &&
                   machine.advance() != Machine::Stop::finished) {
                if (stop_.load(std::memory_order_relaxed)) {
                    return;
                }
            }
        } catch (const InputError& error) {
            const std::lock_guard lock(mutex_);
            if (trial < failed_at_) {
                failed_at_ = trial;
                failure_ = error.problems().front();
            }
            return;
        }
        const Board& board = machine.board();
        tally.add_ending(board, 1);
        tally.add_duration(board.get(row::battle, slot::round),
                           board.get(row::battle, slot::seconds), 1);
        if (trial < trials_kept) {
            const std::array armies{strength_of_side(scenario_, board.state(), 0),
                                    strength_of_side(scenario_, board.state(), 1)};
            odds_.first_trials[trial] = {board.verdict().winner,
                                         {static_cast<float>(armies[0].casualties()),
                                          static_cast<float>(armies[1].casualties())},
                                         static_cast<float>(margin_of(armies)),
                                         true};
        }
    }

    const Scenario& scenario_;
    Program program_;
    bool is_optimised_ = false;
    const Effort& effort_;
    const Outset& outset_;
    Odds odds_;
    std::int64_t end_;
    bool rolled_ = false;
    std::atomic<bool> stop_ = false;
    std::atomic<std::int64_t> failed_at_ = std::numeric_limits<std::int64_t>::max();
    std::mutex mutex_;
    std::optional<Diagnostic> failure_;
    alignas(64) std::atomic<std::int64_t> next_ = 0;
};

}  // namespace

Odds sample(const ScenarioPtr& scenario, Program program, const Effort& effort,
            const Outset& outset) {
    return Sampler(Odds(scenario), std::move(program), effort, outset).run();
}

Odds sample_battle(const ScenarioPtr& scenario, const Effort& effort) {
    return sample(scenario, compile_battle(*scenario, Style::quiet), effort);
}

Odds sample_further(Odds odds, std::int64_t trials, const Effort& effort) {
    Program program = compile_battle(*odds.scenario, Style::quiet);
    return Sampler(std::move(odds), std::move(program), effort, {}).go_on_to(trials);
}

Course course_of(const Odds& odds) {
    constexpr int steps = 40;
    constexpr double most_trials = 200;
    const Scenario& scenario = *odds.scenario;
    const double trials =
        odds.method == Method::exact ? most_trials : std::min(most_trials, odds.tally.total);
    Course course{odds.tally.seconds.summary().p90 / steps,
                  std::vector<std::array<double, 2>>(steps + 1)};
    const Program program = compile_battle(scenario, Style::quiet);
    SeededChance chance;
    Machine machine(scenario, program, chance);
    const auto shares = [&] {
        std::array<double, 2> left{};
        for (int side = 0; side < 2; ++side) {
            const Strength army = strength_of_side(scenario, machine.board().state(), side);
            left[side] = army.in_the_fight() / army.count;
        }
        return left;
    };
    for (int trial = 0; trial < trials; ++trial) {
        chance.start(odds.seed, trial);
        machine.reset();
        bool over = false;
        for (int step = 0; step <= steps;) {
            const auto before = shares();
            const bool was_over =
                std::exchange(over, over || machine.advance() == Machine::Stop::finished);
            const double now = machine.board().get(row::battle, slot::seconds);
            for (; step <= steps && (was_over || step * course.step_seconds < now - 1e-6); ++step) {
                course.shares[step][0] += before[0] / trials;
                course.shares[step][1] += before[1] / trials;
            }
        }
    }
    return course;
}

}  // namespace muster
