// A document as a tree whose every value knows where it was written.
#pragma once

#include "input/diagnostics.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"

#include <span>

namespace muster {

struct Range {
    double low = -limits::stat;
    double high = limits::stat;
    bool whole = false;
    bool is_measure = false;  // metres or men, of which thousands are usual and thousandths are not

    bool holds(double value) const;
    // Whether a number such as 2.000 could be either of two in this range.
    bool finds_ambiguous(std::string_view text) const;
};

inline Range measure(double low = -limits::stat, double high = limits::stat) {
    return {low, high, false, true};
}

struct Node {
    enum class Kind { null, scalar, list, map };

    Kind kind = Kind::null;
    bool quoted = false;
    std::string text;
    std::vector<Node> items;  // a map's items have keys
    Location where;
    std::string key;
    std::string folded_key;
    Location key_where;

    static Node scalar(std::string text, Location where = {});
    static Node of_text(std::string text);  // stays text when written, whatever it looks like
    static Node of_number(double value);
    static Node list(Location where = {});
    static Node map(Location where = {});

    bool is_null() const { return kind == Kind::null; }
    bool is_scalar() const { return kind == Kind::scalar; }
    bool is_list() const { return kind == Kind::list; }
    bool is_map() const { return kind == Kind::map; }

    const Node* find(std::string_view wanted) const;
    Node* find(std::string_view wanted);
    // The text under a key, or nothing.
    std::string text_of(std::string_view wanted) const;
    // Replaces or adds.
    Node& set(std::string_view name, Node value);
    // The map under a key, made if it is missing.
    Node& branch(std::string_view name);
    // To the list under a key, which may be missing or a lone value.
    void append(std::string_view name, Node item);
    void erase(std::string_view name);
    void rename(std::string name);
    // Takes over each of the other map's keys.
    void overlay(const Node& other);

    // Each of these throws an InputError that names the key, if the value is of another shape.
    const std::string& as_text() const;
    std::string as_name() const;
    double as_number(Range range = {}) const;
    bool as_bool() const;
    int as_choice(const Names& choices, std::string_view what = {}) const;
    // A lone value counts as a list of one, and nothing as an empty list.
    std::span<const Node> as_list() const;
    std::span<const Node> as_map() const;
    Names as_texts() const;
    [[noreturn]] void expected(std::string_view shape) const;
};

}  // namespace muster
