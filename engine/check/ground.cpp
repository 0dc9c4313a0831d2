#include "check/ground.hpp"

#include "analysis/sampling.hpp"
#include "check/child.hpp"
#include "check/geometry.hpp"
#include "check/hands.hpp"
#include "check/history.hpp"
#include "compile/prepare.hpp"
#include "compile/programs.hpp"
#include "dice/rolling.hpp"
#include "input/yaml.hpp"

namespace muster {
namespace {

// Laying a battle out costs more than fighting it, so each is fought more than once.
constexpr int fights_of_each = 2;
constexpr int trials_to_compare_odds = 100;

struct Staged {
    std::string text;
    ScenarioPtr scenario;
    Program program;
};

Staged stage(const GroundTrial& trial, std::string text, Ruleset rules) {
    trial.announce(text);
    ScenarioPtr scenario =
        prepare(read_battle(parse_yaml(text, "a generated battle"), {}, trial.library),
                std::move(rules), trial.library);
    Program program = compile_battle(*scenario, Style::quiet);
    return {std::move(text), std::move(scenario), std::move(program)};
}

void watch_bodies(const Staged& battle, int seed) {
    SeededChance chance;
    chance.start(seed, 0);
    Machine machine(*battle.scenario, battle.program, chance);
    Board& board = machine.board();
    // A battle that ends in mid-round leaves gaps in the ranks, which hide where a face is.
    const auto look = [&](bool at_faces) {
        try {
            check_room(*battle.scenario, board.state());
            if (at_faces) {
                check_faces(*battle.scenario, board.state(), claims_on(board));
            }
        } catch (const Fault& fault) {
            throw Fault(R"(after round {}, {}; see it with "run --map --seed {}")",
                        board.get(row::battle, slot::round), fault.what(), seed);
        }
    };
    do {
        look(true);
    } while (machine.advance() != Machine::Stop::finished);
    look(false);
}

struct Average {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) {
        ++count;
        sum += value;
        squares += value * value;
    }
    double mean() const { return sum / count; }
    double variance() const { return std::max(0.0, squares / count - mean() * mean()) / count; }
};

bool may_be_alike(const Average& one, const Average& other) {
    return std::abs(one.mean() - other.mean()) <=
           4.5 * std::sqrt(one.variance() + other.variance()) + 1e-3;
}

// The wins and the casualties of one side, and then of the other.
std::array<Average, 4> results_of(const Odds& odds, int first) {
    std::array<Average, 4> results;
    for (const TrialResult& trial : odds.first_trials) {
        for (int side = 0; side < 2 && trial.done; ++side) {
            const std::size_t at = side == first ? 0 : 2;
            results[at].add(trial.winner == side ? 1 : 0);
            results[at + 1].add(trial.casualties[side]);
        }
    }
    return results;
}

// One of the things that a disguise does.
struct Cause {
    const char* doing;
    void (*add_to)(Disguise&, int seed);
};

const std::array<Cause, 4> causes{
    {{"shuffling the lists", [](Disguise& disguise, int) { disguise.shuffled = true; }},
     {"renaming", [](Disguise& disguise, int) { disguise.renamed = true; }},
     {"turning the map", [](Disguise& disguise, int seed) { disguise.turns = 1 + seed % 3; }},
     {"mirroring the map", [](Disguise& disguise, int) { disguise.mirrored = true; }}}};

class Invariance {
public:
    explicit Invariance(const GroundTrial& trial)
        : trial_(trial), vocabulary_(Vocabulary::shipped(trial.library)), reflected_(trial.rules) {
        is_handed_ = swap_hands(reflected_);
    }

    std::string check() {
        for (int seed = 0; seed < trial_.battles; ++seed) {
            const Staged plain = staged(seed, {}, true);
            // All at once, and one by one only to find which is to blame.
            Disguise all;
            for (const Cause& cause : causes) {
                if (!excused_.contains(&cause)) {
                    cause.add_to(all, seed);
                }
            }
            if (compare(plain, seed, all).what.empty()) {
                continue;
            }
            const std::size_t known = excused_.size();
            for (const Cause& cause : causes) {
                Disguise one;
                cause.add_to(one, seed);
                if (!excused_.contains(&cause)) {
                    judge(plain, seed, one, cause);
                }
            }
            if (excused_.size() == known) {
                judge(plain, seed, all, together_);
            }
        }
        if (!doubts_.empty()) {
            throw Misgiving("{}", join(doubts_, "\n"));
        }
        return fmt::format("{} battles, shuffled, renamed, turned and mirrored{}", trial_.battles,
                           is_handed_ ? " with 'left' and 'right' exchanged" : "");
    }

private:
    struct Difference {
        std::string what;
        bool is_certain = false;  // since no dice were rolled
    };

    Staged staged(int seed, const Disguise& disguise, bool with_thick_decks) const {
        Ruleset rules = disguise.mirrored ? reflected_ : trial_.rules;
        if (with_thick_decks) {
            thicken_decks(rules);
        }
        return stage(trial_, placed_battle(seed, vocabulary_, rules.square, disguise), rules);
    }

    Difference compare(const Staged& plain, int seed, const Disguise& disguise) const {
        const Staged other = staged(seed, disguise, true);
        for (int fight = 1; fight <= fights_of_each; ++fight) {
            const History own = history_of(*plain.scenario, plain.program, fight);
            const History theirs = history_of(*other.scenario, other.program, fight);
            const bool has_dice = own.has_dice || theirs.has_dice;
            if (std::string what = first_difference(own, theirs, disguise); !what.empty()) {
                return {std::move(what), !has_dice};
            }
            if (!has_dice) {
                break;
            }
        }
        return {};
    }

    // With dice, two histories may differ where the odds do not, as when a plugin rolls for each
    // row in turn. So only a change of odds is proof.
    bool changes_odds(int seed, const Disguise& disguise) const {
        const auto results = [&](const Disguise& worn) {
            const Staged battle = staged(seed, worn, false);
            const Watch keep_alive = [&](const std::string&, double) {
                trial_.announce(battle.text);
                return true;
            };
            return results_of(sample(battle.scenario, battle.program,
                                     {1, trials_to_compare_odds, 0, false, 0, keep_alive}),
                              worn.shuffled ? 1 : 0);
        };
        return !std::ranges::equal(results({}), results(disguise), may_be_alike);
    }

    std::string excuse_for(const Staged& plain, const Disguise& disguise) const {
        const bool goes_by_row = std::ranges::any_of(plain.program.code, [](const Instruction& in) {
            return in.op == Op::order_turns && in.detail == static_cast<int>(Ties::listed);
        });
        return disguise.shuffled && goes_by_row
                   ? R"(a scene has "ties: listed", where "ties: seniority" would favour no row)"
               : !trial_.rules.fair              ? "the ruleset declares itself uneven"
               : disguise.mirrored && is_handed_ ? "the ruleset tells left from right"
                                                 : "";
    }

    void judge(const Staged& plain, int seed, const Disguise& disguise, const Cause& cause) {
        const Difference found = compare(plain, seed, disguise);
        if (found.what.empty()) {
            return;
        }
        const std::string excuse = excuse_for(plain, disguise);
        const bool fails = excuse.empty() && (found.is_certain || changes_odds(seed, disguise));
        const std::string battles =
            fmt::format("in this case: {}\nwritten as: {}", plain.text,
                        placed_battle(seed, vocabulary_, trial_.rules.square, disguise));
        trial_.announce("");
        if (fails) {
            throw Fault("{} changes {}: {}; if that is meant, declare \"fair: false\"\n{}",
                        cause.doing, found.is_certain ? "a battle with no dice" : "the odds",
                        found.what, battles);
        }
        if (excused_.insert(&cause).second) {
            doubts_.push_back(
                fmt::format("{} changes how a battle goes: {}; {}\n{}", cause.doing, found.what,
                            excuse.empty() ? "the odds were not seen to change" : excuse, battles));
        }
    }

    const GroundTrial& trial_;
    const Cause together_{"shuffling, renaming, turning and mirroring at once", nullptr};
    Vocabulary vocabulary_;
    Ruleset reflected_;
    bool is_handed_ = false;
    std::set<const Cause*> excused_;
    Names doubts_;
};

}  // namespace

std::string check_bodies(const GroundTrial& trial) {
    const Vocabulary vocabulary = Vocabulary::shipped(trial.library);
    for (int seed = 0; seed < trial.battles; ++seed) {
        const Staged battle =
            stage(trial, placed_battle(seed, vocabulary, trial.rules.square), trial.rules);
        for (int fight = 1; fight <= fights_of_each; ++fight) {
            watch_bodies(battle, fight);
        }
    }
    return fmt::format("{} battles", trial.battles);
}

std::string check_invariance(const GroundTrial& trial) {
    return Invariance(trial).check();
}

}  // namespace muster
