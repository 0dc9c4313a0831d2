// Formulas as trees, before any name in them is looked up.
#pragma once

#include "dice/pool.hpp"
#include "input/node.hpp"

namespace muster {

struct Expr {
    enum class Kind {
        number,
        word,
        dice,  // `shape`; an operand, if any, is the count
        name,
        member,  // operand.name
        call,    // the first operand is called with the others
        negate,
        logical_not,
        binary,  // `name` is the operator
    };

    Kind kind = Kind::number;
    double number = 0;
    std::string name;
    std::string key;  // the name, folded
    DiceGroup shape;
    std::vector<Expr> operands;
    std::size_t begin = 0;  // its extent in the formula's text
    std::size_t end = 0;

    bool is_name(std::string_view folded) const { return kind == Kind::name && key == folded; }
    bool is_binary(std::string_view symbol) const { return kind == Kind::binary && name == symbol; }
};

// Empty where a file gives none.
struct Formula {
    std::string text;
    Location where;
    std::shared_ptr<const Expr> root;
    bool quoted = false;

    explicit operator bool() const { return root != nullptr; }
    Location locate(std::size_t offset) const;
    std::string source_of(const Expr& part) const;
};

Formula parse_formula(std::string_view text, const Location& where);
// A YAML list stands for `words(...)`, and a map for `map(...)`.
Formula parse_formula(const Node& node);
// Dice notation alone, such as "2d6+1" or "5".
std::optional<Pool> parse_dice(std::string_view text);

}  // namespace muster
