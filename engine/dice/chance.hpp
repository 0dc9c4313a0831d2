// The questions that rules may ask of chance. Play, sampling and exact odds differ only in who
// answers them.
#pragma once

#include "dice/distribution.hpp"
#include "dice/generator.hpp"
#include "input/diagnostics.hpp"

#include <cstdint>
#include <span>

namespace muster {

// Dice and a number added to them.
struct Throw {
    const Dice* dice = nullptr;
    double bonus = 0;

    bool certain() const { return dice->pool().groups.empty(); }
    Pool pool() const { return shifted(dice->pool(), bonus); }
};

// Typed dice that do not fit the roll. The mistake is the typist's, and not the rules'.
class BadDice : public Fault {
public:
    using Fault::Fault;
};

// Those that reach each threshold are `some` of those that reach the one below.
template <class Some>
std::vector<std::int64_t> thinned(Throw roll, std::int64_t tries,
                                  std::span<const double> thresholds, const Some& some) {
    std::vector<std::int64_t> counts;
    double below = 1;
    for (const double threshold : thresholds) {
        const double chance = roll.dice->distribution().at_least(threshold - roll.bonus);
        tries = tries == 0 || chance >= below ? tries : some(tries, chance / below);
        counts.push_back(tries);
        below = chance;
    }
    return counts;
}

// More rolls than this are made all at once, and their faces are not kept.
constexpr int most_rolled_singly = 100;

class Chance {
public:
    virtual ~Chance() = default;

    virtual double total(Throw roll) = 0;
    // How many of the ascending thresholds the total reaches.
    virtual int band(Throw roll, std::span<const double> thresholds);
    virtual std::int64_t successes(Throw roll, std::int64_t tries, double at_least);
    // The same for each of several ascending thresholds, from one roll of every die.
    virtual std::vector<std::int64_t> grades(Throw roll, std::int64_t tries,
                                             std::span<const double> thresholds);
    // How many of the tries give each outcome of the dice, lowest first.
    std::vector<std::int64_t> tally(const Dice& dice, std::int64_t tries);
    // Unless overridden, a die with as many faces as the weights add up to.
    virtual int draw(std::span<const std::int32_t> weights);

    // Gives each throw a number that sorts as its total does. False if the totals are to be
    // asked for one by one.
    virtual bool order(std::span<const Throw> /*rolls*/, std::span<double> /*places*/) {
        return false;
    }

    // For rolls that are made all at once. Null if every face must be asked for.
    virtual Generator* generator_for_many() { return nullptr; }

protected:
    // A face from 1 to `sides`.
    virtual int plain_die(int sides);
    // After rolls that were made all at once. With no `at_least`, the result is their sum.
    virtual void note_many(Throw /*roll*/, std::int64_t /*tries*/,
                           std::optional<double> /*at_least*/, double /*result*/) {}
};

// For rules that must not roll.
class NoChance final : public Chance {
public:
    double total(Throw /*roll*/) override { throw Fault("no dice can be rolled here"); }
};

}  // namespace muster
