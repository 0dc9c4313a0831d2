// Numbers as books print them: 200 yards, 100 men, 1/2 and 4+1.
#pragma once

#include "input/node.hpp"

namespace muster {

// A bare number is metres already.
double read_metres(const Node& node, Range range);
// The same value, without a word such as "men" after it.
Node without_its_noun(Node count);
// A decimal, or a fraction such as 1/2 or 1½.
double read_fraction(const Node& node, Range range);

struct NumberAndAdds {
    double number = 0;
    std::optional<double> adds;
    std::string dice;  // if it was written as dice
};

// 4+1, 1-1 or 4d8+1, or else what `read_fraction` takes.
NumberAndAdds read_with_adds(const Node& node, Range range);

// What an English plural may be the plural of, folded.
Names singulars_of(std::string_view word);

}  // namespace muster
