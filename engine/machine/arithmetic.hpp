// The instructions that need only their operands, shared by the machine and constant folding.
#pragma once

#include "machine/program.hpp"

#include <cmath>

namespace muster {

inline double finite(double value) {
    if (!std::isfinite(value)) [[unlikely]] {
        throw Fault("the result is too large, or is not a number");
    }
    return value;
}

inline double divisor(double value) {
    if (value == 0) [[unlikely]] {
        throw Fault("division by zero");
    }
    return value;
}

[[gnu::always_inline]] inline double calculate(Op op, double b, double c) {
    switch (op) {
        case Op::add:
            return b + c;
        case Op::subtract:
            return b - c;
        case Op::multiply:
            return finite(b * c) + 0.0;
        case Op::divide:
            return finite(b / divisor(c)) + 0.0;
        case Op::minimum:
            return c < b ? c : b;
        case Op::maximum:
            return c > b ? c : b;
        case Op::power:
            return finite(std::pow(b, c));
        case Op::modulo:
            return finite(b - c * floor_leniently(b / divisor(c)));
        case Op::absolute:
            return std::abs(b);
        case Op::square_root:
            return finite(std::sqrt(b));
        case Op::round:
            return round_half_up(b);
        case Op::floor:
            return floor_leniently(b);
        default:
            return ceil_leniently(b);
    }
}

inline bool is_arithmetic(Op op) {
    return op >= Op::add && op <= Op::ceil;
}

// The operand that is also the result, given those that are known.
enum class Shortcut { none, left, right };
inline Shortcut shortcut_for(Op op, std::optional<double> left, std::optional<double> right) {
    if (((op == Op::add || op == Op::subtract) && right == 0) ||
        ((op == Op::multiply || op == Op::divide) && right == 1) ||
        (op == Op::multiply && left == 0)) {
        return Shortcut::left;
    }
    return (op == Op::add && left == 0) || (op == Op::multiply && (left == 1 || right == 0))
               ? Shortcut::right
               : Shortcut::none;
}

}  // namespace muster
