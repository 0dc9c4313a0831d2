// What is known at one point of a program, by whichever way it was reached.
#pragma once

#include "optimise/registers.hpp"
#include "optimise/symbols.hpp"

namespace muster {

class Knowledge {
public:
    explicit Knowledge(Symbols& symbols) : symbols_(&symbols), epoch_(symbols.unknown()) {}

    // What a register or a cell holds, which is given a name if it has none.
    Symbol value_of(Operand operand, const Scenario& scenario, const Program& program);
    Symbol cell(Symbol row, int slot);
    // `no_symbol` if nothing is known of the register.
    Symbol held_in(Operand operand) const { return settled(find(register_of(operand))); }
    // The plainest name for a value, given the tests that have been passed.
    Symbol settled(Symbol symbol) const;
    // Stands for the whole state, but for slots that only their own readers depend on.
    Symbol epoch() const { return epoch_; }

    void hold(Operand operand, Symbol symbol) { put(register_of(operand), symbol); }
    void learn(Symbol symbol, Symbol equal) { put(facts + symbol, equal); }
    void forget(Registers registers);
    void forget_slot(int slot) { put(versions + slot, symbols_->unknown()); }
    void forget_state();
    // Keeps what is also known by another way to the same point.
    void meet(const Knowledge& other);

private:
    // A register, or one of these plus a slot or a symbol.
    using Key = std::uint32_t;
    static constexpr Key versions = 1U << 30;
    static constexpr Key facts = 1U << 31;

    Symbol find(Key key) const;
    void put(Key key, Symbol symbol);
    Symbol version_of(int slot) const;

    Symbols* symbols_;
    Symbol epoch_;
    std::vector<std::pair<Key, Symbol>> known_;  // in order
};

}  // namespace muster
