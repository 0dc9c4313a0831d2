#include "dice/chance.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace muster {

int Chance::band(Throw roll, std::span<const double> thresholds) {
    const double reached = total(roll) + total_slack;
    int count = 0;
    for (const double threshold : thresholds) {
        count += reached >= threshold ? 1 : 0;
    }
    return count;
}

std::int64_t Chance::successes(Throw roll, std::int64_t tries, double at_least) {
    std::int64_t count = 0;
    if (Generator* generator = tries > most_rolled_singly ? generator_for_many() : nullptr) {
        count =
            generator->binomial(tries, roll.dice->distribution().at_least(at_least - roll.bonus));
        note_many(roll, tries, at_least, static_cast<double>(count));
        return count;
    }
    while (tries-- > 0) {
        count += total(roll) + total_slack >= at_least ? 1 : 0;
    }
    return count;
}

std::vector<std::int64_t> Chance::grades(Throw roll, std::int64_t tries,
                                         std::span<const double> thresholds) {
    std::vector<std::int64_t> counts(thresholds.size());
    if (Generator* generator = tries > most_rolled_singly ? generator_for_many() : nullptr) {
        counts = thinned(roll, tries, thresholds, std::bind_front(&Generator::binomial, generator));
        for (std::size_t index = 0; index < counts.size(); ++index) {
            if (thresholds[index] > lowest(roll.pool())) {
                note_many(roll, tries, thresholds[index], static_cast<double>(counts[index]));
            }
        }
        return counts;
    }
    while (tries-- > 0) {
        for (std::int64_t& count : std::span(counts).first(band(roll, thresholds))) {
            ++count;
        }
    }
    return counts;
}

std::vector<std::int64_t> Chance::tally(const Dice& dice, std::int64_t tries) {
    const std::vector<Outcome>& outcomes = dice.distribution().outcomes();
    std::vector<std::int64_t> counts(outcomes.size());
    if (outcomes.size() == 1) {
        counts[0] = tries;
    } else if (Generator* generator = generator_for_many()) {
        double sum = 0;
        std::int64_t left = tries;
        for (std::size_t index = 0; left > 0; ++index) {
            const auto [value, chance] = outcomes[index];
            counts[index] =
                index + 1 == outcomes.size()
                    ? left
                    : generator->binomial(left, chance / dice.distribution().at_least(value));
            left -= counts[index];
            sum += value * static_cast<double>(counts[index]);
        }
        note_many({&dice}, tries, std::nullopt, sum);
    } else {
        while (tries-- > 0) {
            // An explosion may go past the last outcome that is listed.
            ++counts[std::ranges::lower_bound(outcomes.begin(), outcomes.end() - 1,
                                              total({&dice}) - total_slack, {}, &Outcome::value) -
                     outcomes.begin()];
        }
    }
    return counts;
}

int Chance::draw(std::span<const std::int32_t> weights) {
    int face = plain_die(std::accumulate(weights.begin(), weights.end(), 0));
    int index = 0;
    while (face > weights[index]) {
        face -= weights[index++];
    }
    return index;
}

int Chance::plain_die(int sides) {
    const Dice die(Pool{{{1, sides}}});
    return static_cast<int>(total({&die}));
}

}  // namespace muster
