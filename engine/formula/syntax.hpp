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

    // Two whole numbers with a hyphen between them, which may be meant as 2-8 is in a book.
    bool is_difference_of_wholes() const;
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
// The dice that a difference of wholes means where dice are wanted. Throws a Fault if none fit.
Pool dice_of_range(const Expr& range);
// Dice notation alone, such as "2d6+1", "5" or "2-8". A lone "dF" may be a word, and is not taken.
std::optional<Pool> parse_dice(std::string_view text);
// As `parse_dice`, but a value that is no dice is an error that says why.
Pool read_dice(const Node& node);

}  // namespace muster
