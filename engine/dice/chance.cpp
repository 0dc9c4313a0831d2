#include "dice/chance.hpp"

#include <algorithm>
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

int Chance::successes(Throw roll, int tries, double at_least) {
    int count = 0;
    while (tries-- > 0) {
        count += total(roll) + total_slack >= at_least ? 1 : 0;
    }
    return count;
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
