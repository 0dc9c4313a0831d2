#include "battle/spreadsheet.hpp"

#include "input/csv.hpp"
#include "input/quantities.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

bool holds_numbers(const Node& cell) {
    return is_stat(cell.key) ||
           find_key({"count", "level", "cost", "ranks", "front"}, cell.key) >= 0;
}

bool has_description(const Node& row) {
    return std::ranges::any_of(row.items, [](const Node& cell) {
        return !cell.key.empty() && cell.folded_key != "name" && !holds_numbers(cell) &&
               !is_remark(cell.key);
    });
}

// Books put a dash where there is nothing.
bool is_blank(const Node& cell) {
    return cell.is_null() || (cell.is_scalar() && (cell.text.empty() || cell.text == "-" ||
                                                   cell.text == "–" || cell.text == "—"));
}

// Each value inside an object, under its dotted path. A list of plain values is one value.
void flatten(const Node& node, const std::string& path, Node& record) {
    if (path.size() > limits::path_bytes) {
        fail(node.where, "the path to this value is longer than {} bytes", limits::path_bytes);
    }
    const bool is_leaf = !node.is_map() && std::ranges::none_of(node.items, &Node::is_map);
    if (is_leaf || path == "orders") {
        Node& cell = record.items.emplace_back(node);
        cell.rename(path);
        cell.key_where = cell.key_where.source ? cell.key_where : cell.where;
        return;
    }
    for (const Node& item : node.items) {
        const std::string key =
            node.is_map() ? item.key : std::to_string(&item - node.items.data());
        flatten(item, path.empty() ? key : fmt::format("{}.{}", path, key), record);
    }
}

// Where a semicolon parts the cells, a comma is for decimals and a point may be for thousands.
void mend_number(Node& cell, char separator) {
    if (as_thousands(cell.text) && (separator == ';' || !parse_number(cell.text))) {
        fail(cell.where, reads_two_ways(cell.text));
    }
    std::string pointed = cell.text;
    std::ranges::replace(pointed, ',', '.');
    // The number may have a unit after it.
    const std::string number = pointed.substr(0, pointed.find(' '));
    if (parse_number(pointed) ||
        (parse_number(number) && !as_thousands(number) && std::ranges::count(cell.text, ',') == 1 &&
         cell.text.find(',') + 1 < number.size())) {
        cell.text = pointed;
    }
}

// A column headed RULESET.ATTRIBUTE is a stat. Records have no separator.
Node type_of(const Node& row, char separator) {
    Node type = Node::map(row.where);
    for (Node cell : row.items) {
        if (cell.key.empty() || (is_blank(cell) && cell.folded_key != "name")) {
            continue;
        }
        if (holds_numbers(cell) && separator != 0) {
            mend_number(cell, separator);
        }
        if (!is_stat(cell.key)) {
            type.set(is_remark(cell.key) ? "about" : cell.key, cell);
            continue;
        }
        const Names path = split(cell.key, '.');
        Node& stats = type.branch("stats").branch(path[path.size() - 2]);
        stats.key_where = cell.key_where;
        stats.set(path.back(), cell);
    }
    return type;
}

bool is_word_for_total(std::string_view word) {
    static const Names words{"total",  "totals", "subtotal", "subtotals", "grand total", "sum",
                             "totale", "totaal", "totalt",   "summe",     "gesamt",      "somme",
                             "suma",   "итого",  "合計",     "合计"};
    return find_key(words, word.substr(0, word.find(':'))) >= 0;
}

// Tells headings and totals from the types among them, from the top down.
class RowSorter {
public:
    explicit RowSorter(const std::vector<Node>& rows)
        : has_full_rows_(
              std::ranges::any_of(rows, [](const Node& row) { return row.items.size() > 1; })) {}

    // Why the row is no type, or nothing if it is one.
    std::string doubt_about(const Node& row) {
        const std::string label = in_quotes(label_of(row));
        if (is_total(row)) {
            section_ = {};
            return fmt::format("the row {} is taken for a total, and not a troop type", label);
        }
        if (is_heading(row)) {
            section_ = {};
            return fmt::format(
                "the row {} is taken for a heading; if it is a troop type, fill in another of its "
                "cells",
                label);
        }
        for (Sum* sum : {&section_, &whole_}) {
            sum->men += count_of(row).value_or(0);
            sum->described += has_description(row) ? 1 : 0;
            ++sum->rows;
        }
        return "";
    }

private:
    struct Sum {
        double men = 0;
        int rows = 0;
        int described = 0;
    };

    static std::optional<double> count_of(const Node& row) {
        return parse_number(without_its_noun(Node::scalar(row.text_of("count"))).text);
    }

    static std::string label_of(const Node& row) {
        return row.find("name") != nullptr ? row.text_of("name") : row.items.front().text;
    }

    bool is_heading(const Node& row) const {
        const Node& first = row.items.front();
        return has_full_rows_ && row.items.size() == 1 &&
               (first.folded_key == "name" || first.where.column == 1);
    }

    // Its name says so; or its count is the sum of those above, and its name or its lack of a
    // description bears that out.
    bool is_total(const Node& row) const {
        const bool has_name = row.find("name") != nullptr;
        if (has_name && has_description(row)) {
            return false;
        }
        const auto count = count_of(row);
        const bool may_be_named =
            !has_name || std::ranges::any_of(split(label_of(row), ' '), is_word_for_total);
        const auto is_its_sum = [&](const Sum& sum) {
            return count == sum.men &&
                   (may_be_named || (sum.rows > 1 && sum.described == sum.rows));
        };
        return is_word_for_total(label_of(row)) || is_its_sum(section_) || is_its_sum(whole_);
    }

    bool has_full_rows_;
    Sum section_;
    Sum whole_;
};

bool repeats_the_header(const Node& row) {
    return row.items.size() > 1 && std::ranges::all_of(row.items, [](const Node& cell) {
               return same_key(cell.text, cell.key);
           });
}

}  // namespace

bool is_spreadsheet(const Path& file) {
    return find_key({".csv", ".tsv"}, file.extension().string()) >= 0;
}

Node read_spreadsheet(std::string_view text, const Path& file, Columns& columns,
                      std::vector<Aside>& asides) {
    Records records = parse_csv(text, file, columns.heading_of_names());
    columns.check(records.headings, Location::of(file));
    std::erase_if(records.rows, repeats_the_header);
    Diagnostics problems;
    for (Node& row : records.rows) {
        problems.attempt([&] { row = columns.translate(row); });
    }
    problems.throw_errors();
    RowSorter sorter(records.rows);
    Node types = Node::list(Location::of(file));
    for (const Node& row : records.rows) {
        const std::string doubt = sorter.doubt_about(row);
        Node type = Node::map(row.where);
        // A total may be written in any way, as 1,200 for one.
        Diagnostics ignored;
        (doubt.empty() ? problems : ignored).attempt([&] {
            type = type_of(row, records.separator);
        });
        if (doubt.empty()) {
            types.items.push_back(std::move(type));
        } else {
            asides.push_back({std::move(type), {row.where, doubt, true}});
        }
    }
    problems.throw_errors();
    return types;
}

Node read_records(const Node& list, Columns& columns) {
    std::vector<Node> records;
    std::vector<Node> headings;
    std::set<std::string> seen;
    for (const Node& item : list.items) {
        if (!item.is_map()) {
            item.expected("keys and values, as in {\"name\": \"Orc\"}");
        }
        flatten(item, "", records.emplace_back(Node::map(item.where)));
        for (const Node& cell : records.back().items) {
            if (seen.insert(cell.folded_key).second) {
                headings.push_back(Node::scalar(cell.key, cell.key_where));
            }
        }
    }
    columns.check(headings, {list.where.source});
    Node types = Node::list(list.where);
    for (const Node& record : records) {
        types.items.push_back(type_of(columns.translate(record), 0));
    }
    return types;
}

}  // namespace muster
