// Narration with formulas in it: "{actor} {actor|charges|charge} {target}."
#pragma once

#include "formula/syntax.hpp"

namespace muster {

struct Sentence {
    // Some text, and then a formula or a roll if it has one.
    struct Piece {
        std::string text;
        Formula formula;
        int roll = 0;   // counted from 1
        Names choices;  // for one and for many
    };

    std::string source;
    std::vector<Piece> pieces;
};

Sentence parse_sentence(const Node& node);

}  // namespace muster
