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

}  // namespace muster
