#include "optimise/knowledge.hpp"

#include <algorithm>

namespace muster {
namespace {

// Beyond this, most is forgotten, so that compiling takes time in proportion to the code.
constexpr std::size_t most_known = 200;

constexpr auto key_of = &std::pair<std::uint32_t, Symbol>::first;

}  // namespace

Symbol Knowledge::find(Key key) const {
    const auto at = std::ranges::lower_bound(known_, key, {}, key_of);
    return at != known_.end() && at->first == key ? at->second : no_symbol;
}

void Knowledge::put(Key key, Symbol symbol) {
    if (known_.size() >= most_known) {
        std::erase_if(known_, [&](const auto& entry) {
            return (entry.first < versions || entry.first >= facts) &&
                   (*symbols_)[entry.second].rows.empty();
        });
    }
    if (const auto at = std::ranges::lower_bound(known_, key, {}, key_of);
        at != known_.end() && at->first == key) {
        at->second = symbol;
    } else {
        known_.insert(at, {key, symbol});
    }
}

Symbol Knowledge::settled(Symbol symbol) const {
    const Symbol equal = find(facts + symbol);
    return equal != no_symbol ? equal : symbol;
}

Symbol Knowledge::version_of(int slot) const {
    const Symbol own = find(versions + slot);
    return own != no_symbol ? own : epoch_;
}

Symbol Knowledge::cell(Symbol row, int slot) {
    return settled(symbols_->cell(row, slot, version_of(slot)));
}

Symbol Knowledge::value_of(Operand operand, const Scenario& scenario, const Program& program) {
    const auto index = static_cast<int>(operand.index);
    if (operand.bank == Bank::constant) {
        return symbols_->constant(program.constants[index]);
    }
    if (operand.bank == Bank::battle) {
        const int row = row::battle + index / scenario.stride();
        return cell(symbols_->constant(row), index % scenario.stride());
    }
    if (!is_register(operand)) {
        return cell(value_of(role_of(operand.bank), scenario, program), index);
    }
    if (held_in(operand) == no_symbol) {
        hold(operand, symbols_->unknown());
    }
    return held_in(operand);
}

void Knowledge::forget(Registers registers) {
    known_.erase(std::ranges::lower_bound(known_, registers.first, {}, key_of),
                 std::ranges::lower_bound(known_, registers.end, {}, key_of));
}

void Knowledge::forget_state() {
    epoch_ = symbols_->unknown();
    known_.erase(std::ranges::lower_bound(known_, versions, {}, key_of),
                 std::ranges::lower_bound(known_, facts, {}, key_of));
}

void Knowledge::meet(const Knowledge& other) {
    if (epoch_ != other.epoch_) {
        forget_state();
    }
    // A slot that either way has changed needs a version of its own.
    std::vector<int> changed;
    for (const Knowledge* way : {static_cast<const Knowledge*>(this), &other}) {
        for (auto at = std::ranges::lower_bound(way->known_, versions, {}, key_of);
             epoch_ == other.epoch_ && at != way->known_.end() && at->first < facts; ++at) {
            if (find(at->first) != other.find(at->first)) {
                changed.push_back(static_cast<int>(at->first - versions));
            }
        }
    }
    auto theirs = other.known_.begin();
    std::erase_if(known_, [&](const auto& entry) {
        theirs = std::find_if(theirs, other.known_.end(),
                              [&](const auto& each) { return each.first >= entry.first; });
        return theirs == other.known_.end() || *theirs != entry;
    });
    std::ranges::for_each(changed, [&](int slot) { forget_slot(slot); });
}

}  // namespace muster
