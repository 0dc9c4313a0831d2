// A formula's text as tokens.
#pragma once

#include "formula/syntax.hpp"

namespace muster {

struct Token {
    enum class Kind { end, number, word, dice, name, symbol, times };

    Kind kind = Kind::end;
    std::string text;
    double number = 0;
    DiceGroup shape;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string key;  // a name, folded, or a symbol
};

// The last token is always `end`.
std::vector<Token> tokens_of(const Formula& formula);

}  // namespace muster
