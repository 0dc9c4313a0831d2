// Only arithmetic and square roots are used, since logarithms differ between libraries.
#include "dice/generator.hpp"

#include <algorithm>
#include <cmath>

namespace muster {

// Above 0 and below 1.
double Generator::fraction() {
    const std::uint64_t high = next();
    return (static_cast<double>((high << 20) | (next() >> 12)) + 0.5) * 0x1p-52;
}

// Walks up the distribution from no successes.
double Generator::few_successes(double tries, double chance) {
    double likelihood = 1;
    double factor = 1 - chance;
    for (auto power = static_cast<std::int64_t>(tries); power > 0; power /= 2) {
        likelihood *= power % 2 == 1 ? factor : 1;
        factor *= factor;
    }
    double count = 0;
    double left = fraction();
    while (left > likelihood && likelihood > 1e-18 * chance && count < tries) {
        left -= likelihood;
        ++count;
        likelihood *= chance / (1 - chance) * (tries - count + 1) / count;
    }
    return count;
}

// Hörmann's transformed rejection with squeeze (1993), which needs a mean of ten or more.
double Generator::many_successes(double tries, double chance) {
    const double deviation = std::sqrt(tries * chance * (1 - chance));
    const double width = 1.15 + 2.53 * deviation;
    const double tail = -0.0873 + 0.0248 * width + 0.01 * chance;
    const double odds = chance / (1 - chance);
    const auto likeliest = static_cast<std::int64_t>((tries + 1) * chance);
    while (true) {
        const double across = fraction() - 0.5;
        const double height = fraction();
        const double inset = 0.5 - std::abs(across);
        const double count = std::floor((2 * tail / inset + width) * across + tries * chance + 0.5);
        if (count < 0 || count > tries) {
            continue;
        }
        if (inset >= 0.07 && height <= 0.92 - 4.2 / width) {
            return count;
        }
        const double needed =
            height * (2.83 + 5.1 / width) * deviation / (tail / (inset * inset) + width);
        // The chance of this count, as a share of the likeliest's. It only falls on the way there.
        double share = 1;
        const auto drawn = static_cast<std::int64_t>(count);
        const int way = drawn > likeliest ? 1 : -1;
        for (auto reached = likeliest; reached != drawn && share >= needed; reached += way) {
            const auto upper = static_cast<double>(std::max(reached, reached + way));
            const double ratio = odds * (tries + 1 - upper) / upper;
            share *= way > 0 ? ratio : 1 / ratio;
        }
        if (share >= needed) {
            return count;
        }
    }
}

std::int64_t Generator::binomial(std::int64_t tries, double chance) {
    if (chance > 0.5) {
        return tries - binomial(tries, 1 - chance);
    }
    const auto many = static_cast<double>(tries);
    return chance <= 0
               ? 0
               : static_cast<std::int64_t>(many * chance < 10 ? few_successes(many, chance)
                                                              : many_successes(many, chance));
}

}  // namespace muster
