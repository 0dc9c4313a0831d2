#include "compile/kept_dice.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

bool exclude_each_other(const KeptDice::Way& one, const KeptDice::Way& other) {
    const auto [ours, theirs] = std::ranges::mismatch(one, other);
    return ours != one.end() && theirs != other.end() && ours->first == theirs->first;
}

}  // namespace

KeptDice* DiceKeeper::keep(std::string name, std::string formula, KeptDice* made_of) {
    return &all_.emplace_back(KeptDice{std::move(name), std::move(formula), loops, {made_of}});
}

KeptDice* DiceKeeper::both(KeptDice* first, KeptDice* second) {
    if (first == nullptr || second == nullptr) {
        return first != nullptr ? first : second;
    }
    return &all_.emplace_back(KeptDice{"", "", loops, {first, second}});
}

const KeptDice* DiceKeeper::roll(KeptDice* dice, bool is_plainly_a_roll) {
    const auto clashes = [&](const KeptDice::Use& use) {
        return !(use.is_plainly_a_roll && is_plainly_a_roll) && !exclude_each_other(use.way, way_);
    };
    std::set<KeptDice*> seen{nullptr};
    for (std::vector<KeptDice*> open{dice}; !open.empty();) {
        KeptDice* next = open.back();
        open.pop_back();
        if (!seen.insert(next).second) {
            continue;
        }
        const bool repeats = loops > next->loops && !is_plainly_a_roll;
        if (!next->name.empty() && (repeats || std::ranges::any_of(next->uses, clashes))) {
            return next;
        }
        next->uses.push_back({way_, is_plainly_a_roll});
        open.insert(open.end(), next->made_of.begin(), next->made_of.end());
    }
    return nullptr;
}

}  // namespace muster
