#include "analysis/solver.hpp"

#include "analysis/state_graph.hpp"
#include "machine/judging.hpp"
#include "optimise/passes.hpp"

#include <algorithm>

namespace muster {
namespace {

struct Tolerance {
    double tail = 0;     // outcomes of one turn that are not followed
    double dropped = 0;  // all the rare states that are not explored
    double left = 0;     // battles still going when the work stops
};

constexpr Tolerance for_a_battle{2e-10, 2e-7, 1e-10};
constexpr Tolerance for_a_strike{1e-13, 0, 0};

// The chance of being in each state, and the time that it took to get there.
class Wave {
public:
    struct Share {
        std::uint32_t node = 0;
        double chance = 0;
        double seconds = 0;  // weighted by the chance
    };

    void add(std::uint32_t node, double chance, double seconds) {
        if (node >= place_.size()) {
            place_.resize(std::size_t{node} * 2 + 1);
        }
        std::uint32_t& place = place_[node];
        if (place >= shares_.size() || shares_[place].node != node) {
            place = static_cast<std::uint32_t>(shares_.size());
            shares_.push_back({node});
        }
        shares_[place].chance += chance;
        shares_[place].seconds += seconds;
    }

    std::vector<Share> take() { return std::exchange(shares_, {}); }

private:
    std::vector<Share> shares_;
    std::vector<std::uint32_t> place_;
};

class Solver {
public:
    Solver(const ScenarioPtr& scenario, const Program& program, const Effort& effort,
           Tolerance tolerance, bool with_clock)
        : graph_(*scenario, program, with_clock),
          effort_(effort),
          tolerance_(tolerance),
          with_clock_(with_clock),
          odds_(scenario) {}

    // Nothing if the battle lasts long enough for a stalemate, which needs the clock.
    std::optional<Odds> run() {
        const Moment limit = odds_.scenario->battle.limit.value_or(default_limit);
        std::vector<Wave::Share> going{{graph_.start(), 1}};
        for (int round = 1; chance_in(going) > tolerance_.left && !odds_.interrupted; ++round) {
            if (!with_clock_ && round >= idle_rounds_in_a_stalemate) {
                if (chance_in(going) < tolerance_.dropped) {
                    break;
                }
                return std::nullopt;
            }
            while (!going.empty() && !odds_.interrupted) {
                push(going);
                going = within_round_.take();
            }
            count_endings(round);
            going = next_round_.take();
            if (!with_clock_ && round >= limit.amount) {
                call_off(std::exchange(going, {}), round);
            }
        }
        for (const Wave::Share& ending : all_endings_.take()) {
            odds_.tally.add_ending(graph_.board_at(ending.node), ending.chance);
        }
        odds_.unresolved = std::max(0.0, 1 - odds_.tally.total);
        odds_.method =
            graph_.has_rolled() || odds_.interrupted ? Method::exact : Method::deterministic;
        return std::move(odds_);
    }

private:
    static double chance_in(const std::vector<Wave::Share>& shares) {
        double sum = 0;
        for (const Wave::Share& share : shares) {
            sum += share.chance;
        }
        return sum;
    }

    void push(const std::vector<Wave::Share>& shares) {
        // A small battle can afford every state.
        constexpr std::size_t few_states = 2000;
        const double too_rare = explored_ < few_states ? 0
                                                       : (tolerance_.dropped - dropped_) / 8 /
                                                             static_cast<double>(shares.size());
        const auto to_explore = std::ranges::count_if(shares, [&](const Wave::Share& share) {
            return share.chance >= too_rare && !graph_.is_explored(share.node);
        });
        const double work_before = graph_.work();
        double explored_here = 0;
        double work_here = 0;
        for (const auto& [node, chance, seconds] : shares) {
            const bool is_new = !graph_.is_explored(node);
            if (is_new && chance < too_rare) {
                dropped_ += chance;
                continue;
            }
            const double work = graph_.work();
            explore_enough(node, chance > 0 ? too_rare / chance : 0);
            if (is_new) {
                // The work in sight is foretold from the first states, so that a refusal comes
                // early.
                work_here += graph_.work() - work;
                ++explored_here;
                if (explored_here > 30 &&
                    work_before + work_here / explored_here * static_cast<double>(to_explore) >
                        limits::solver_work) {
                    throw TooManyStates();
                }
                if (++explored_ % 64 == 0 &&
                    !effort_.may_go_on(odds_.scenario->rules.name, ended_)) {
                    odds_.interrupted = true;
                    return;
                }
            }
            dropped_ +=
                graph_.negligible(node) > tolerance_.tail ? chance * graph_.neglected(node) : 0;
            for (const StateGraph::Edge& edge : graph_.edges(node)) {
                const StateGraph::Kind kind = graph_.kind(edge.to);
                Wave& wave = kind == StateGraph::Kind::ending        ? endings_
                             : kind == StateGraph::Kind::round_start ? next_round_
                                                                     : within_round_;
                wave.add(edge.to, chance * edge.chance,
                         (seconds + chance * edge.seconds) * edge.chance);
            }
        }
    }

    // A rare state can spare more of its outcomes: about this share of them.
    void explore_enough(std::uint32_t node, double spare) {
        constexpr double paths_in_a_tail = 20;
        if (!graph_.is_explored(node) ||
            (graph_.negligible(node) > tolerance_.tail && graph_.neglected(node) > 2 * spare)) {
            const double finer = graph_.is_explored(node) ? graph_.negligible(node) / 100 : 1;
            graph_.explore(node,
                           std::max(tolerance_.tail, std::min(finer, spare / paths_in_a_tail)));
        }
    }

    void count_duration(const Wave::Share& share, double round) {
        if (share.chance > 0) {
            odds_.tally.add_duration(round, std::round(share.seconds / share.chance * 1e4) / 1e4,
                                     share.chance);
        }
        ended_ += share.chance;
    }

    void count_endings(int round) {
        for (const Wave::Share& ending : endings_.take()) {
            all_endings_.add(ending.node, ending.chance, 0);
            count_duration(ending, with_clock_
                                       ? graph_.board_at(ending.node).get(row::battle, slot::round)
                                       : round);
        }
    }

    void call_off(const std::vector<Wave::Share>& shares, int round) {
        for (const Wave::Share& share : shares) {
            Board& board = graph_.board_at(share.node);
            muster::call_off(board, End::limit);
            odds_.tally.add_ending(board, share.chance);
            count_duration(share, round);
        }
    }

    StateGraph graph_;
    const Effort& effort_;
    Tolerance tolerance_;
    bool with_clock_;
    Odds odds_;
    Wave within_round_;
    Wave next_round_;
    Wave endings_;
    Wave all_endings_;
    double dropped_ = 0;
    double ended_ = 0;
    std::size_t explored_ = 0;
};

bool depends_on_the_clock(const Scenario& scenario, const Program& program) {
    const Battle& battle = scenario.battle;
    const auto is_read = [&](int slot) {
        return program.reads[slot] || scenario.plugins_read[slot];
    };
    return is_read(slot::round) || is_read(slot::seconds) ||
           (battle.limit && battle.limit->in_seconds) || scenario.has_arrivals ||
           std::ranges::any_of(battle.sides, [](const Side& side) { return bool(side.until); });
}

Odds solve(const ScenarioPtr& scenario, const Program& program, const Effort& effort,
           Tolerance tolerance, int most_units, std::string_view refusal) {
    try {
        if (scenario->unit_rows().size() > most_units) {
            throw TooManyStates();
        }
        if (!depends_on_the_clock(*scenario, program)) {
            if (auto odds = Solver(scenario, program, effort, tolerance, false).run()) {
                return std::move(*odds);
            }
        }
        return *Solver(scenario, program, effort, tolerance, true).run();
    } catch (const TooManyStates&) {
        fail(scenario->battle.document.where, "under {}, {}", scenario->rules.name, refusal);
    }
}

}  // namespace

Odds solve_battle(const ScenarioPtr& scenario, const Effort& effort) {
    constexpr double most_unresolved = 1e-6;
    Program program = compile_battle(*scenario, Style::solvable);
    if (scenario->unit_rows().size() <= limits::solver_units) {
        optimise(program, *scenario);
    }
    pause_before_rolls(program, *scenario);
    // Where turns have very many outcomes, the tails add up, and are followed further.
    for (Tolerance tolerance = for_a_battle;; tolerance.tail /= 100) {
        Odds odds = solve(
            scenario, program, effort, tolerance, limits::solver_units,
            "this battle has too many states to solve exactly; leave out --exact to sample it, "
            "with --trials or --within for more precision");
        if (odds.unresolved < most_unresolved || odds.interrupted ||
            tolerance.tail < for_a_strike.tail) {
            return odds;
        }
    }
}

Odds solve_strike(const ScenarioPtr& scenario, const StrikeRows& strike, const Effort& effort) {
    Program program = compile_strike(*scenario, Style::solvable, strike);
    pause_before_rolls(program, *scenario);
    return solve(
        scenario, program, effort, for_a_strike, limits::units,
        "this attack has too many outcomes to list exactly; give --trials to sample it, or "
        "--seed for one result");
}

}  // namespace muster
