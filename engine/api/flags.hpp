// The arguments that several commands share, singly and in groups.
#pragma once

#include "api/command.hpp"

namespace muster {
namespace flag {

inline const Declaration<Names> ruleset{
    "ruleset", "NAME|PATH",
    "Use this ruleset, and not the file's. Comparisons take several, own, or all."};
inline const Declaration<Names> option{
    "option", "RULESET.KEY=VALUE",
    "Set a ruleset's option. RULESET. may be left out where one runs."};
inline const Declaration<Names> set{"set", "PATH=VALUE",
                                    "Change the battle, as in Orcs.count=200 or field.gap=0."};
inline const Declaration<Names> without{
    "without", "NAME", "Leave out a unit, a hero, a place, or a modifier as GROUP.NAME."};
inline const Declaration<Names> types{"type", "NAME", "Use only these types of the roster."};
inline const Declaration<int> budget{
    "budget", "POINTS", "Give each side as many men as this buys.", {1, 1e9}};
inline const Declaration<int> rounds{
    "rounds",
    "N",
    "Stop after N rounds. The default is the file's limit, or 1,000.",
    {1, limits::rounds}};
inline const Declaration<std::uint64_t> seed{
    "seed", "N", "Repeat the same dice. Without it, a seed is drawn and printed."};
inline const Declaration<int> trial{
    "trial", "K", "Replay trial K, from 0, of the odds for that seed.", {0, limits::trials}};
inline const Declaration<std::string> dice{
    "dice", "FACES", "Use these faces, in the order called for. =16 is a whole pool's total."};
inline const Declaration<bool> exact{"exact", "",
                                     "Work out the exact chances in place of rolling."};
inline const Declaration<int> threads{
    .name = "threads",
    .placeholder = "N",
    .about = "Use N threads. The default is all cores, and the result is the same.",
    .range = {1, limits::threads},
    .role = Role::local_flag};
inline const Declaration<bool> explain{"explain", "",
                                       "Add the dice, modifiers and formulas behind each number."};
inline const Declaration<bool> map{"map", "",
                                   "Draw the field after each round in which it changes."};
inline const Declaration<Node> unit{"unit", "UNIT", "The unit in question."};
inline const Declaration<int> days{"days", "N", "How many days.", {1, limits::days}, 1};

inline Declaration<int> trials(std::optional<int> usual) {
    return {"trials", "N", "Fight N times.", {1, limits::trials}, usual};
}

}  // namespace flag

template <class Type>
Declaration<Type> operand(const char* name, const char* placeholder, Role role = Role::operand) {
    return {.name = name, .placeholder = placeholder, .role = role};
}

inline const auto battle_operand = operand<Path>("file", "BATTLE", Role::battle);

// For a command that runs under one ruleset. Empty if none is given.
std::string only_one(const Argument<Names>& rulesets);
std::uint64_t given_or_drawn(const Argument<std::uint64_t>& seed);

// Which dice fall in one battle.
struct Rolling {
    Luck luck() const;

    Command* command;
    bool replays_trials = true;
    Argument<std::uint64_t> seed{command, flag::seed};
    Argument<int> trial{replays_trials ? command : nullptr, flag::trial};
    Argument<std::string> dice{command, flag::dice};
};

// Whether it is about a battle, and has no campaign of its own.
bool can_borrow_an_army(const Command* command);

// The flags that change a battle.
struct Changes {
    Question applied_to(Question question, std::optional<int> rounds = {}) const;
    // Under one ruleset.
    ScenarioPtr scenario(Question question, std::optional<int> rounds = {}) const;

    Command* command;
    Argument<Names> ruleset{command, flag::ruleset};
    Argument<Names> option{command, flag::option};
    Argument<Names> set{command, flag::set};
    Argument<Names> without{command, flag::without};
    Argument<Path> campaign{
        can_borrow_an_army(command) ? command : nullptr,
        {"campaign", "FILE", "Use this campaign's rules, and its troops as they stand."}};
};

// How odds are to be found.
struct Sampling {
    Effort effort(const Context& context) const;
    Question applied_to(Question question) const {
        return changes.applied_to(std::move(question), rounds.if_given());
    }

    Command* command;
    int usual_trials = default_trials;
    Argument<int> trials{command, flag::trials(usual_trials)};
    Argument<Share> within{command,
                           {"within",
                            "SHARE",
                            "Fight until each chance is known this closely either way, as in 0.5%.",
                            {0.00005, 0.5}}};
    Argument<bool> exact{command, flag::exact};
    Argument<std::uint64_t> seed{command, flag::seed};
    Argument<int> threads{command, flag::threads};
    Argument<int> rounds{command, flag::rounds};
    Changes changes{command};
};

// Several rulesets or variants: all the flags of `compare`.
struct Comparing {
    Question applied_to(Question question) const;
    std::vector<Sweep> sweeps() const;

    Command* command;
    int usual_trials = default_trials;
    Argument<Names> vary{command,
                         {"vary", "PATH=VALUES",
                          "Try each value, as in Orcs.count=20..200:20 or Orcs.armor=none,mail."}};
    Sampling sampling{command, usual_trials};
};

// Refuses an option that names no ruleset, which is ambiguous where several run.
Question for_several(Question question);

}  // namespace muster
