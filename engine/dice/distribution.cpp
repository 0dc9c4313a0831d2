#include "dice/distribution.hpp"

#include "input/diagnostics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace muster {
namespace {

// The chances of consecutive whole numbers.
struct Spread {
    long first = 0;
    std::vector<double> chances{1};
};

// Stops a distribution that would take more than a second or so.
class Effort {
public:
    void spend(double multiplications, double outcomes) {
        constexpr double most_multiplications = 1e9;
        constexpr double most_outcomes = 3e6;
        spent_ += multiplications;
        if (spent_ > most_multiplications || outcomes > most_outcomes) {
            throw Fault("these dice have too many outcomes to work out exactly");
        }
    }

private:
    double spent_ = 0;
};

void trim_tails(Spread& spread) {
    const auto matters = [](double chance) { return chance > 1e-30; };
    auto& chances = spread.chances;
    chances.erase(std::find_if(chances.rbegin(), chances.rend(), matters).base(), chances.end());
    const auto start = std::ranges::find_if(chances, matters);
    spread.first += start - chances.begin();
    chances.erase(chances.begin(), start);
}

Spread convolve(const Spread& a, const Spread& b, Effort& effort) {
    const std::size_t size = a.chances.size() + b.chances.size() - 1;
    effort.spend(1.0 * a.chances.size() * b.chances.size(), size);
    Spread sum{a.first + b.first, std::vector<double>(size)};
    for (std::size_t i = 0; i < a.chances.size(); ++i) {
        for (std::size_t j = 0; j < b.chances.size(); ++j) {
            sum.chances[i + j] += a.chances[i] * b.chances[j];
        }
    }
    trim_tails(sum);
    return sum;
}

// Of one roll, after any rerolls.
std::vector<double> face_chances(const DiceGroup& group) {
    const Reroll& reroll = group.reroll;
    const double even = 1.0 / group.sides;
    const double second_try = reroll.size() * even * even;
    std::vector<double> chances(
        group.sides, reroll.once ? even + second_try : 1.0 / (group.sides - reroll.size()));
    for (int face = reroll.low; face <= reroll.high; ++face) {
        chances[face - group.low_face] = reroll.once ? second_try : 0;
    }
    return chances;
}

Spread one_die(const DiceGroup& group) {
    const std::vector<double> faces = face_chances(group);
    Spread die{group.low_face, {}};
    double reach = 1;
    for (int explosions = 0; reach > 1e-15; ++explosions, reach *= faces.back()) {
        for (const double chance : faces) {
            die.chances.push_back(reach * chance);
        }
        if (!group.explodes || (explosions > 0 && explosions == group.most_explosions)) {
            break;
        }
        die.chances.back() = 0;
    }
    return die;
}

Spread sum_of(Spread die, int count, Effort& effort) {
    Spread sum;
    for (; count > 0; count /= 2) {
        if (count % 2 == 1) {
            sum = convolve(sum, die, effort);
        }
        if (count > 1) {
            die = convolve(die, die, effort);
        }
    }
    return sum;
}

// Takes the faces from one end, asking each time how many of the dice left show that face. It
// starts at the end from which fewer dice have to be placed.
Spread kept_of(const Spread& die, const DiceGroup& group, Effort& effort) {
    const Kept window = group.kept_of(group.count);
    const int kept = group.kept();
    if (kept == 0) {
        return {};
    }
    const bool from_the_top = group.count - window.first <= window.end;
    const auto passed = static_cast<int>(from_the_top ? group.count - window.end : window.first);
    const int needed = passed + kept;
    const auto faces = static_cast<int>(die.chances.size());
    const double size = 1.0 * kept * faces + 1;
    effort.spend(size * faces * needed * (group.count + 1), size * needed);
    const std::vector<double> blank(static_cast<std::size_t>(size));
    Spread done{kept * (die.first - 1), blank};
    std::vector<std::vector<double>> by_placed(needed, blank);
    by_placed[0][0] = 1;
    std::vector<double> left(faces + 1);
    const auto face_at = [&](int turn) { return from_the_top ? faces - turn : turn + 1; };
    for (int turn = faces - 1; turn >= 0; --turn) {
        left[turn] = left[turn + 1] + die.chances[face_at(turn) - 1];
    }
    for (int turn = 0; turn < faces; ++turn) {
        const int face = face_at(turn);
        const double share = left[turn] > 0 ? die.chances[face - 1] / left[turn] : 0;
        std::vector<std::vector<double>> next(needed, blank);
        for (int placed = 0; placed < needed; ++placed) {
            const std::vector<double> showing = binomial(group.count - placed, share);
            for (int more = 0; more <= group.count - placed; ++more) {
                auto& into = placed + more >= needed ? done.chances : next[placed + more];
                const int counted =
                    std::clamp(placed + more, passed, needed) - std::max(placed, passed);
                const auto gain = static_cast<std::size_t>(counted) * face;
                for (std::size_t sum = 0; sum + gain < into.size(); ++sum) {
                    into[sum + gain] += by_placed[placed][sum] * showing[more];
                }
            }
        }
        by_placed = std::move(next);
    }
    trim_tails(done);
    return done;
}

Spread stretched(const Spread& spread, int times, Effort& effort) {
    const std::size_t size = (spread.chances.size() - 1) * times + 1;
    effort.spend(0, static_cast<double>(size));
    Spread wider{spread.first * times, std::vector<double>(size)};
    for (std::size_t index = 0; index < spread.chances.size(); ++index) {
        wider.chances[index * times] = spread.chances[index];
    }
    return wider;
}

// In steps of `unit`, which divides the group's multiplier.
Spread spread_of(const DiceGroup& group, int unit, Effort& effort) {
    Spread spread = group.kept() == group.count ? sum_of(one_die(group), group.count, effort)
                                                : kept_of(one_die(group), group, effort);
    if (group.sign < 0) {
        spread.first = 1 - spread.first - static_cast<long>(spread.chances.size());
        std::ranges::reverse(spread.chances);
    }
    return group.times == unit ? spread : stretched(spread, group.times / unit, effort);
}

}  // namespace

Distribution::Distribution(const Pool& pool) {
    check_small_enough_to_add(pool);
    Effort effort;
    int unit = 0;
    for (const DiceGroup& group : pool.groups) {
        unit = std::gcd(unit, group.times);
    }
    Spread sum;
    for (const DiceGroup& group : pool.groups) {
        sum = convolve(sum, spread_of(group, unit, effort), effort);
    }
    long faces = sum.first;
    for (const double chance : sum.chances) {
        const double value = std::max(pool.least, static_cast<double>(unit * faces++) + pool.bonus);
        if (!outcomes_.empty() && outcomes_.back().value == value) {
            outcomes_.back().chance += chance;
        } else if (chance > 0) {
            outcomes_.push_back({value, chance});
        }
    }
    tail_.resize(outcomes_.size() + 1);
    for (std::size_t index = outcomes_.size(); index-- > 0;) {
        tail_[index] = tail_[index + 1] + outcomes_[index].chance;
    }
    tail_.front() = 1;
}

double Distribution::at_least(double total) const {
    const auto first =
        std::ranges::lower_bound(outcomes_, total - total_slack, {}, &Outcome::value);
    return tail_[first - outcomes_.begin()];
}

double Distribution::mean() const {
    double sum = 0;
    for (const Outcome& outcome : outcomes_) {
        sum += outcome.value * outcome.chance;
    }
    return sum;
}

std::vector<double> binomial(int tries, double chance) {
    std::vector<double> chances(tries + 1);
    if (chance <= 0 || chance >= 1) {
        chances[chance <= 0 ? 0 : tries] = 1;
        return chances;
    }
    // Outwards from the likeliest count, so that nothing that matters underflows.
    const int mode = std::min(tries, static_cast<int>((tries + 1) * chance));
    const double odds = chance / (1 - chance);
    chances[mode] = 1;
    double total = 1;
    for (int k = mode + 1; k <= tries; ++k) {
        total += chances[k] = chances[k - 1] * odds * (tries - k + 1) / k;
    }
    for (int k = mode - 1; k >= 0; --k) {
        total += chances[k] = chances[k + 1] / odds * (k + 1) / (tries - k);
    }
    for (double& each : chances) {
        each /= total;
    }
    return chances;
}

const Distribution& Dice::distribution() const {
    if (!distribution_) {
        distribution_ = std::make_shared<const Distribution>(pool_);
    }
    return *distribution_;
}

double Dice::mean() const {
    double sum = pool_.bonus;
    for (const DiceGroup& group : pool_.groups) {
        if (!group.is_plain() || std::isfinite(pool_.least)) {
            return distribution().mean();
        }
        const double rolls = group.explodes ? group.sides / (group.sides - 1.0) : 1;
        sum += group.sign * group.count * rolls * (group.sides + 1) / 2;
    }
    return std::max(sum, pool_.least);
}

}  // namespace muster
