// Names for the values that a program works with. Two with one name are equal.
#pragma once

#include "machine/opcodes.hpp"

#include <boost/container_hash/hash.hpp>

#include <unordered_map>

namespace muster {

using Symbol = std::uint32_t;
constexpr Symbol no_symbol = 0;

class Symbols {
public:
    struct Meaning {
        std::optional<double> constant;
        std::vector<int> rows;        // it is one of these, unless there are none
        std::optional<Operand> home;  // where it was last seen
        std::optional<Operand> own;   // a temp that never holds anything else
    };

    Symbols(Program& program, const Scenario& scenario);

    Meaning& operator[](Symbol symbol) { return meanings_[symbol]; }
    Symbol unknown();
    Symbol one_of(std::vector<int> rows);
    Symbol constant(double value);
    // `version` stands for the state, if the result depends on it.
    Symbol result_of(Op op, int detail, Symbol b, Symbol c, Symbol version = no_symbol);
    // That 1 or 0 for `jump_if_less`, `jump_if_at_most` or `jump_if_equal`.
    Symbol comparison(Op op, Symbol a, Symbol b);
    Symbol cell(Symbol row, int slot, Symbol version);

private:
    using Key = std::array<std::uint32_t, 5>;

    template <class Make>
    Symbol remembered(const Key& key, const Make& make);
    std::optional<double> fold(Op op, int detail, double b, double c) const;
    Symbol fixed_cell(Symbol row, int slot);

    Program& program_;
    const Scenario& scenario_;
    std::vector<bool> changes_;  // by cell
    std::vector<Meaning> meanings_;
    std::unordered_map<double, Symbol> constants_;
    std::unordered_map<Key, Symbol, boost::hash<Key>> results_;
    Symbol any_row_ = no_symbol;
};

}  // namespace muster
