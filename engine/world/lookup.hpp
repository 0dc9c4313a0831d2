// A ruleset's table, made ready to be read without comparing strings.
#pragma once

#include "rules/ruleset.hpp"

namespace muster {

// A value written in a table or a chart, with the type that its spelling suggests.
struct Literal {
    Type type = Type::number;
    double value = 0;
};

Literal read_literal(const std::string& text, Values& values);

class Keys {
public:
    Keys() = default;
    // All words, or all numbers in ascending order.
    Keys(const Names& texts, Match match, Values& values);

    Type type() const { return type_; }
    int size() const { return static_cast<int>(keys_.size()); }
    double operator[](int index) const { return keys_[index]; }
    // -1 if there is none.
    int find(double key) const { return type_ == Type::word ? find_word(key) : find_number(key); }

private:
    int find_word(double key) const {
        const auto word = static_cast<std::size_t>(key);
        return word < index_of_word_.size() ? index_of_word_[word] : -1;
    }
    int find_number(double key) const;

    Type type_ = Type::number;
    Match match_ = Match::floor;
    std::vector<double> keys_;
    std::vector<int> index_of_word_;
};

struct Lookup {
    Lookup(const Table& table, Values& values);

    std::string name;
    Keys rows;
    Keys columns;
    std::vector<Type> types;  // of each column
    std::vector<double> cells;

    // NaN for an empty cell.
    double cell(int line, int column) const { return cells[line * types.size() + column]; }
    std::optional<double> find(double key, int column) const {
        const int line = rows.find(key);
        return line < 0 || std::isnan(cell(line, column)) ? std::nullopt
                                                          : std::optional(cell(line, column));
    }
};

}  // namespace muster
