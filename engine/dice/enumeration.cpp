#include "dice/enumeration.hpp"

#include "input/limits.hpp"

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

constexpr std::size_t most_ranked_at_once = 5;

// For each throw, its chance of each total that any of them can make, lowest first.
std::vector<std::vector<double>> on_one_scale(std::span<const Throw> rolls) {
    std::map<double, std::vector<double>> by_total;
    for (std::size_t index = 0; index < rolls.size(); ++index) {
        for (const Outcome& outcome : rolls[index].dice->distribution().outcomes()) {
            auto& chances = by_total[outcome.value + rolls[index].bonus];
            chances.resize(rolls.size());
            chances[index] = outcome.chance;
        }
    }
    std::vector<std::vector<double>> scale;
    scale.reserve(by_total.size());
    for (auto& [total, chances] : by_total) {
        scale.push_back(std::move(chances));
    }
    return scale;
}

// The chance that those of equal place tie, and that each place beats the one below it.
double chance_of_places(const std::vector<std::vector<double>>& scale,
                        const std::vector<double>& places) {
    const auto top = static_cast<std::size_t>(std::ranges::max(places));
    std::vector<double> filled(top + 2);
    filled[0] = 1;
    for (const std::vector<double>& chances : scale) {
        for (std::size_t place = top + 1; place-- > 0;) {
            double all_here = std::ranges::count(places, place) > 0 ? 1 : 0;
            for (std::size_t index = 0; index < places.size(); ++index) {
                all_here *= places[index] == static_cast<double>(place) ? chances[index] : 1;
            }
            filled[place + 1] += filled[place] * all_here;
        }
    }
    return filled.back();
}

// Counts through every assignment of places.
bool next_places(std::vector<double>& places) {
    for (double& place : places) {
        if (++place < static_cast<double>(places.size())) {
            return true;
        }
        place = 0;
    }
    return false;
}

}  // namespace

template <class List>
double Enumeration::answer(const List& list) {
    if (depth_ == open_) {
        const double so_far = chance();
        forks_.resize(std::max(forks_.size(), ++open_));
        Fork& fork = forks_[depth_];
        fork.answers.clear();
        fork.taken = 0;
        Outcome likeliest;
        list([&](double value, double own_chance) {
            const Outcome outcome{value, so_far * own_chance};
            likeliest = outcome.chance >= likeliest.chance ? outcome : likeliest;
            if (outcome.chance > negligible_) {
                fork.answers.push_back(outcome);
            }
        });
        if (fork.answers.empty()) {
            fork.answers.push_back(likeliest);
        }
    }
    const Fork& fork = forks_[depth_++];
    return fork.answers[fork.taken].value;
}

bool Enumeration::advance() {
    depth_ = 0;
    while (open_ > 0 && ++forks_[open_ - 1].taken == forks_[open_ - 1].answers.size()) {
        --open_;
    }
    return open_ > 0;
}

double Enumeration::total(Throw roll) {
    return answer([&](const auto& add) {
        for (const Outcome& outcome : roll.dice->distribution().outcomes()) {
            add(outcome.value + roll.bonus, outcome.chance);
        }
    });
}

int Enumeration::band(Throw roll, std::span<const double> thresholds) {
    return static_cast<int>(answer([&](const auto& add) {
        double reaching = 1;
        double reached = 0;
        for (const double threshold : thresholds) {
            const double beyond = roll.dice->distribution().at_least(threshold - roll.bonus);
            add(reached++, reaching - beyond);
            reaching = beyond;
        }
        add(reached, reaching);
    }));
}

std::int64_t Enumeration::some_of(std::int64_t tries, double chance) {
    if (tries > limits::solver_tries) {
        throw Fault("these dice have too many outcomes to work out exactly");
    }
    return static_cast<int>(answer([&](const auto& add) {
        double count = 0;
        for (const double share : binomial(static_cast<int>(tries), chance)) {
            add(count++, share);
        }
    }));
}

std::int64_t Enumeration::successes(Throw roll, std::int64_t tries, double at_least) {
    return some_of(tries, roll.dice->distribution().at_least(at_least - roll.bonus));
}

std::vector<std::int64_t> Enumeration::grades(Throw roll, std::int64_t tries,
                                              std::span<const double> thresholds) {
    return thinned(roll, tries, thresholds,
                   [this](std::int64_t left, double chance) { return some_of(left, chance); });
}

int Enumeration::draw(std::span<const std::int32_t> weights) {
    return static_cast<int>(answer([&](const auto& add) {
        const double all = std::accumulate(weights.begin(), weights.end(), 0.0);
        double index = 0;
        for (const std::int32_t weight : weights) {
            add(index++, weight / all);
        }
    }));
}

bool Enumeration::order(std::span<const Throw> rolls, std::span<double> places) {
    if (rolls.size() > most_ranked_at_once) {
        return false;
    }
    const std::vector<Ranking>& all = rankings(rolls);
    const auto chosen = static_cast<std::size_t>(answer([&](const auto& add) {
        double index = 0;
        for (const Ranking& ranking : all) {
            add(index++, ranking.chance);
        }
    }));
    std::ranges::copy(all[chosen].places, places.begin());
    return true;
}

const std::vector<Enumeration::Ranking>& Enumeration::rankings(std::span<const Throw> rolls) {
    std::vector<std::pair<const Dice*, double>> key;
    for (const Throw& roll : rolls) {
        key.emplace_back(roll.dice, roll.bonus);
    }
    std::vector<Ranking>& all = rankings_[key];
    if (all.empty()) {
        const auto scale = on_one_scale(rolls);
        std::vector<double> places(rolls.size());
        do {
            if (const double chance = chance_of_places(scale, places); chance > 0) {
                all.push_back({places, chance});
            }
        } while (next_places(places));
    }
    return all;
}

}  // namespace muster
