#include "optimise/symbols.hpp"

#include "machine/arithmetic.hpp"

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

constexpr Symbol varies = ~Symbol();

bool holds(Op comparison, double a, double b) {
    return comparison == Op::jump_if_less      ? a < b
           : comparison == Op::jump_if_at_most ? a <= b
                                               : a == b;
}

}  // namespace

Symbols::Symbols(Program& program, const Scenario& scenario)
    : program_(program),
      scenario_(scenario),
      changes_(scenario.initial.cells.size()),
      meanings_(1) {
    for (const int cell : program.changing_cells) {
        changes_[cell] = true;
    }
    std::vector<int> rows(scenario.row_count());
    std::iota(rows.begin(), rows.end(), 0);
    any_row_ = one_of(std::move(rows));
}

Symbol Symbols::unknown() {
    meanings_.emplace_back();
    return static_cast<Symbol>(meanings_.size() - 1);
}

Symbol Symbols::one_of(std::vector<int> rows) {
    const Symbol symbol = rows.size() == 1 ? constant(rows[0]) : unknown();
    meanings_[symbol].rows = std::move(rows);
    return symbol;
}

Symbol Symbols::constant(double value) {
    Symbol& symbol = constants_[value];
    if (symbol == no_symbol) {
        symbol = unknown();
        meanings_[symbol] = {value, {}, program_.constant(value)};
    }
    return symbol;
}

template <class Make>
Symbol Symbols::remembered(const Key& key, const Make& make) {
    Symbol& symbol = results_[key];
    return symbol != no_symbol ? symbol : symbol = make();
}

// What would fail is left for the battle, which may never get there.
std::optional<double> Symbols::fold(Op op, int detail, double b, double c) const {
    if (is_arithmetic(op)) {
        try {
            return finite(calculate(op, b, c));
        } catch (const Fault&) {
            return std::nullopt;
        }
    }
    if (op == Op::has) {
        return program_.values.entry(b, c) ? 1 : 0;
    }
    if (op == Op::look_up) {
        return scenario_.tables[detail].find(b, static_cast<int>(c));
    }
    return std::nullopt;
}

Symbol Symbols::result_of(Op op, int detail, Symbol b, Symbol c, Symbol version) {
    const Key key{static_cast<std::uint32_t>(op), static_cast<std::uint32_t>(detail), b, c,
                  version};
    return remembered(key, [&] {
        const std::optional<double> left = meanings_[b].constant;
        const std::optional<double> right = meanings_[c].constant;
        if (const auto folded = left && right ? fold(op, detail, *left, *right) : std::nullopt) {
            return constant(*folded);
        }
        const Shortcut shortcut = shortcut_for(op, left, right);
        return shortcut == Shortcut::left ? b : shortcut == Shortcut::right ? c : unknown();
    });
}

Symbol Symbols::comparison(Op op, Symbol a, Symbol b) {
    if (op == Op::jump_if_equal && a > b) {
        std::swap(a, b);
    }
    return remembered({static_cast<std::uint32_t>(op), 0, a, b}, [&] {
        const Meaning& left = meanings_[a];
        const Meaning& right = meanings_[b];
        if (a == b || (left.constant && right.constant)) {
            return constant(holds(op, left.constant.value_or(0), right.constant.value_or(0)));
        }
        const std::vector<int>& rows = left.constant ? right.rows : left.rows;
        if (rows.empty() || !(left.constant || right.constant)) {
            return unknown();
        }
        const auto true_for = std::ranges::count_if(rows, [&](int row) {
            return holds(op, left.constant.value_or(row), right.constant.value_or(row));
        });
        return true_for == 0 || true_for == std::ssize(rows) ? constant(true_for > 0) : unknown();
    });
}

// A constant if the slot is the same for good in all those rows, or else `varies`.
Symbol Symbols::fixed_cell(Symbol row, int slot) {
    return remembered({0, static_cast<std::uint32_t>(slot), row}, [&] {
        const Meaning& which = meanings_[row];
        const std::vector rows =
            which.constant ? std::vector{static_cast<int>(*which.constant)} : which.rows;
        const double first = scenario_.at(scenario_.initial, rows[0], slot);
        const bool is_fixed = std::ranges::all_of(rows, [&](int each) {
            const int cell = each * scenario_.stride() + slot;
            return !changes_[cell] && scenario_.initial.cells[cell] == first;
        });
        return is_fixed ? constant(first) : varies;
    });
}

Symbol Symbols::cell(Symbol row, int slot, Symbol version) {
    const bool is_known = meanings_[row].constant || !meanings_[row].rows.empty();
    const Symbol fixed = fixed_cell(is_known ? row : any_row_, slot);
    return fixed != varies ? fixed : result_of(Op::load, slot, row, no_symbol, version);
}

}  // namespace muster
