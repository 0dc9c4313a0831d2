#include "world/lookup.hpp"

#include <algorithm>
#include <cmath>

namespace muster {
namespace {

bool is_number(const std::string& text) {
    return parse_number(text).has_value();
}

Type type_of_column(const std::vector<const Node*>& rows, std::size_t column, Values& values) {
    std::optional<Type> type;
    for (const Node* row : rows) {
        const Node& cell = row->items[column];
        if (cell.is_null()) {
            continue;
        }
        const Type own =
            located(cell.where, [&] { return read_literal(cell.as_text(), values).type; });
        const auto rolls = [](Type some) { return some == Type::number || some == Type::dice; };
        if (type && *type != own && !(rolls(*type) && rolls(own))) {
            if (*type == Type::dice && own == Type::word) {
                read_dice(cell);
            }
            fail(cell.where, "{} is {}, in a column that holds {}", in_quotes(cell.text),
                 a_type(own), a_type(*type));
        }
        type = type == Type::dice ? Type::dice : own;
    }
    return type.value_or(Type::number);
}

}  // namespace

Literal read_literal(const std::string& text, Values& values) {
    if (const auto number = parse_number(text)) {
        return {Type::number, *number};
    }
    if (const auto flag = parse_bool(text)) {
        return {Type::boolean, *flag ? 1.0 : 0.0};
    }
    if (const auto pool = parse_dice(text)) {
        return {Type::dice, 1.0 * values.intern(*pool)};
    }
    return {Type::word, 1.0 * values.word(text)};
}

Keys::Keys(const Names& texts, Match match, Values& values)
    : type_(std::ranges::all_of(texts, is_number) ? Type::number : Type::word), match_(match) {
    for (const std::string& text : texts) {
        if (type_ == Type::word) {
            const std::size_t word = values.word(text);
            index_of_word_.resize(std::max(index_of_word_.size(), word + 1), -1);
            index_of_word_[word] = size();
        }
        keys_.push_back(type_ == Type::word ? values.word(text) : *parse_number(text));
    }
}

int Keys::find_number(double key) const {
    constexpr double slack = 1e-9;
    if (match_ == Match::exact) {
        const auto found =
            std::ranges::find_if(keys_, [&](double own) { return std::abs(own - key) <= slack; });
        return found == keys_.end() ? -1 : static_cast<int>(found - keys_.begin());
    }
    const int below =
        static_cast<int>(std::ranges::upper_bound(keys_, key + slack) - keys_.begin()) - 1;
    const bool above_is_nearer =
        match_ == Match::nearest && below + 1 < size() &&
        (below < 0 || keys_[below + 1] - key <= key - keys_[below] + slack);
    return above_is_nearer ? below + 1 : below;
}

Lookup::Lookup(const Table& table, Values& values) : name(table.name) {
    std::vector<const Node*> lines;
    for (const Node& line : table.rows) {
        if (is_number(line.key) != is_number(table.rows.front().key)) {
            fail(line.key_where, "the keys of a table are all words or all numbers");
        }
        lines.push_back(&line);
    }
    std::ranges::stable_sort(lines, {},
                             [](const Node* line) { return parse_number(line->key).value_or(0); });
    Names keys;
    std::ranges::transform(lines, std::back_inserter(keys), &Node::key);
    rows = Keys(keys, table.match, values);
    const bool ascending = std::ranges::is_sorted(
        table.columns, {},
        [](const std::string& heading) { return parse_number(heading).value_or(0); });
    columns = Keys(table.columns, ascending ? table.match : Match::exact, values);

    for (std::size_t column = 0; column < std::max<std::size_t>(1, table.columns.size());
         ++column) {
        types.push_back(type_of_column(lines, column, values));
    }
    for (const Node* line : lines) {
        for (std::size_t column = 0; column < types.size(); ++column) {
            const Node& cell = line->items[column];
            cells.push_back(cell.is_null()                ? std::nan("")
                            : types[column] == Type::dice ? values.intern(*parse_dice(cell.text))
                                                          : read_literal(cell.text, values).value);
        }
    }
}

}  // namespace muster
