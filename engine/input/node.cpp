#include "input/node.hpp"

#include <algorithm>
#include <cmath>

namespace muster {
namespace {

Node empty_node(Node::Kind kind, Location where) {
    Node node;
    node.kind = kind;
    node.where = std::move(where);
    return node;
}

std::string describe(Range range) {
    const char* noun = range.whole ? "a whole number" : "a number";
    const auto bound = [](double value) {
        return value == std::floor(value) ? format_count(value) : format_number(value, 6);
    };
    if (range.low <= -limits::stat && range.high >= limits::stat) {
        return noun;
    }
    return fmt::format("{} from {} to {}", noun, bound(range.low), bound(range.high));
}

}  // namespace

bool Range::holds(double value) const {
    return value >= low && value <= high && (!whole || value == std::floor(value));
}

// Decimals such as 1.125 are left alone, since rules have them and saves are written with them.
bool Range::finds_ambiguous(std::string_view text) const {
    const std::optional<double> thousands = as_thousands(text);
    return thousands && holds(*thousands) &&
           (whole || !parse_number(text) || trim(text).ends_with(is_measure ? "0" : "000"));
}

Node Node::scalar(std::string text, Location where) {
    Node node = empty_node(Kind::scalar, std::move(where));
    node.text = std::move(text);
    return node;
}

Node Node::of_text(std::string text) {
    Node node = scalar(std::move(text));
    node.quoted = true;
    return node;
}

Node Node::of_number(double value) {
    return scalar(fmt::format("{}", value));
}

Node Node::list(Location where) {
    return empty_node(Kind::list, std::move(where));
}

Node Node::map(Location where) {
    return empty_node(Kind::map, std::move(where));
}

const Node* Node::find(std::string_view wanted) const {
    if (!is_map()) {
        return nullptr;
    }
    const auto found = std::ranges::find(items, fold_key(wanted), &Node::folded_key);
    return found == items.end() ? nullptr : &*found;
}

Node* Node::find(std::string_view wanted) {
    return const_cast<Node*>(std::as_const(*this).find(wanted));
}

std::string Node::text_of(std::string_view wanted) const {
    const Node* found = find(wanted);
    return found != nullptr ? found->text : "";
}

Node& Node::set(std::string_view name, Node value) {
    if (is_null()) {
        kind = Kind::map;
    }
    if (!is_map()) {
        expected("keys and values");
    }
    value.rename(std::string(name));
    if (!value.key_where.source) {
        value.key_where = value.where;
    }
    if (Node* old = find(value.key)) {
        return *old = std::move(value);
    }
    return items.emplace_back(std::move(value));
}

Node& Node::branch(std::string_view name) {
    Node* found = find(name);
    return found != nullptr && !found->is_null() ? *found : set(name, map(where));
}

void Node::append(std::string_view name, Node item) {
    Node* old = find(name);
    if (old != nullptr && old->is_list()) {
        old->items.push_back(std::move(item));
        return;
    }
    Node longer = list();
    if (old != nullptr) {
        longer.items.assign(old->as_list().begin(), old->as_list().end());
    }
    longer.items.push_back(std::move(item));
    set(name, std::move(longer));
}

void Node::erase(std::string_view name) {
    const std::string folded = fold_key(name);
    std::erase_if(items, [&](const Node& item) { return item.folded_key == folded; });
}

void Node::rename(std::string name) {
    folded_key = fold_key(name);
    key = std::move(name);
}

void Node::overlay(const Node& other) {
    for (const Node& item : other.as_map()) {
        set(item.key, item);
    }
}

void Node::expected(std::string_view shape) const {
    const std::string found = is_scalar() ? in_quotes(text)
                              : is_list() ? "a list"
                              : is_map()  ? "keys and values"
                                          : "nothing";
    if (key.empty()) {
        fail(where, "expected {}, but found {}", shape, found);
    }
    fail(where, "{} must be {}, not {}", in_quotes(key), shape, found);
}

const std::string& Node::as_text() const {
    if (!is_scalar()) {
        expected("text");
    }
    return text;
}

std::string Node::as_name() const {
    std::string name(trim(as_text()));
    const bool printable =
        std::ranges::none_of(name, [](unsigned char c) { return c < ' ' || c == 0x7f; });
    if (fold_key(name).empty() || name.size() > limits::name_bytes || !printable) {
        expected(fmt::format("one line of 1 to {} bytes", limits::name_bytes));
    }
    return name;
}

double Node::as_number(Range range) const {
    if (range.finds_ambiguous(text)) {
        fail(where, reads_two_ways(text));
    }
    const auto value = is_scalar() ? parse_number(text) : std::nullopt;
    if (!value || !range.holds(*value)) {
        expected(describe(range));
    }
    return *value;
}

bool Node::as_bool() const {
    // Elsewhere these would be a word or a number.
    if (const int brief = find_key({"n", "0", "y", "1"}, text); brief >= 0 && text.size() == 1) {
        return brief > 1;
    }
    const auto value = is_scalar() ? parse_bool(text) : std::nullopt;
    if (!value) {
        expected("true or false");
    }
    return *value;
}

int Node::as_choice(const Names& choices, std::string_view what) const {
    if (!is_scalar()) {
        expected("one of " + list_in_words(choices, "or"));
    }
    const int index = find_key(choices, text);
    if (index < 0) {
        fail(where, unknown(what.empty() ? key : what, text, choices));
    }
    return index;
}

std::span<const Node> Node::as_list() const {
    if (is_list() || is_null()) {
        return items;
    }
    return {this, 1};
}

std::span<const Node> Node::as_map() const {
    if (!is_map() && !is_null()) {
        expected("keys and values");
    }
    return items;
}

Names Node::as_texts() const {
    Names texts;
    for (const Node& item : as_list()) {
        texts.push_back(item.as_text());
    }
    return texts;
}

}  // namespace muster
