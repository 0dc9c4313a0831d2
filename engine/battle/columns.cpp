#include "battle/columns.hpp"

#include "battle/settings.hpp"
#include "input/yaml.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <map>

namespace muster {
namespace {

// armor_class[0].value is armor_class.0.value.
std::string dotted(std::string path) {
    boost::algorithm::replace_all(path, "[", ".");
    boost::algorithm::erase_all(path, "]");
    return fold_key(path);
}

// The place in a list may be left out where the list has one item.
std::string without_first_places(const std::string& path) {
    std::string plain = boost::algorithm::replace_all_copy(dotted(path) + ".", ".0.", ".");
    plain.pop_back();
    return plain;
}

bool lies_within(const std::string& heading, const std::string& path) {
    return dotted(heading).starts_with(dotted(path) + ".");
}

// A whole object can be left out at once.
bool names_heading(const Node& entry, const std::string& heading) {
    return dotted(entry.key) == dotted(heading) ||
           dotted(entry.key) == without_first_places(heading) ||
           (entry.is_null() && lies_within(heading, entry.key));
}

// A large object goes by its own name alone.
Names outline_of(const Names& paths) {
    constexpr int most_within = 4;
    const auto top_of = [](const std::string& path) { return path.substr(0, path.find('.')); };
    std::map<std::string, int> sizes;
    for (const std::string& path : paths) {
        ++sizes[top_of(path)];
    }
    Names outline;
    for (const std::string& path : paths) {
        int& size = sizes[top_of(path)];
        if (size > 0) {
            outline.push_back(size > most_within ? top_of(path) : path);
            size = size > most_within ? 0 : size;
        }
    }
    return outline;
}

bool has_a_second_item(const Node& record, const Node& cell) {
    const std::string path = cell.key + ".";
    for (auto at = path.find(".0."); at != std::string::npos; at = path.find(".0.", at + 1)) {
        if (record.find(path.substr(0, at) + ".1" + cell.key.substr(at + 2)) != nullptr) {
            return true;
        }
    }
    return false;
}

}  // namespace

const Names type_keys{"name",      "like",   "count", "training", "level",  "build",  "weapon",
                      "missile",   "spell",  "armor", "armour",   "shield", "mount",  "quality",
                      "structure", "traits", "cost",  "ranks",    "front",  "orders", "notes"};

bool is_remark(std::string_view key) {
    return find_key({"notes", "remarks", "comments", "about"}, key) >= 0;
}

bool is_stat(std::string_view key) {
    return key.find('.') != std::string_view::npos;
}

Columns::Columns(Node map, Names rulesets, bool is_spreadsheet)
    : map_(std::move(map)), rulesets_(std::move(rulesets)), is_spreadsheet_(is_spreadsheet) {
    if (map_.items.size() > limits::columns_mapped) {
        fail(map_.where, "this names more than {} columns", limits::columns_mapped);
    }
    Names filled;
    for (const Node& entry : map_.as_map()) {
        for (const Node& ours : entry.as_list()) {
            if (!is_stat(ours.as_text()) && !is_ours(ours.text)) {
                fail(ours.where,
                     "{} (columns are written THEIRS: OURS, and a system's own number is "
                     "RULESET.ATTRIBUTE)",
                     unknown("key", ours.text, type_keys));
            }
            if (find_key(filled, ours.text) >= 0 && !is_remark(ours.text)) {
                fail(ours.where, "two columns are read as {}", in_quotes(ours.text));
            }
            filled.push_back(ours.text);
        }
    }
}

bool Columns::is_ours(const std::string& heading) const {
    const Names path = split(heading, '.');
    if (path.size() == 1) {
        return find_key(type_keys, heading) >= 0 || is_remark(heading);
    }
    return (is_spreadsheet_ && map_.is_null()) ||
           (path.size() == (same_key(path[0], "stats") ? 3 : 2) &&
            (path.size() == 3 || find_key(rulesets_, path[0]) >= 0));
}

bool Columns::fills(std::string_view key) const {
    return std::ranges::any_of(
        map_.items, [&](const Node& entry) { return find_key(entry.as_texts(), key) >= 0; });
}

std::string Columns::heading_of_names() const {
    const auto found = std::ranges::find_if(
        map_.items, [](const Node& entry) { return find_key(entry.as_texts(), "name") >= 0; });
    return found == map_.items.end() ? "name" : found->key;
}

std::string Columns::starter(const Names& headings) {
    constexpr std::size_t most = 60;
    Names entries;
    for (const std::string& heading : std::span(headings).first(std::min(most, headings.size()))) {
        const bool needs_quotes =
            heading.find_first_of(",:#{}[]&*!|>'\"%@`?~") != std::string::npos;
        entries.push_back(fmt::format("{}: {}",
                                      needs_quotes ? to_yaml_line(Node::of_text(heading)) : heading,
                                      entries.empty() && find_key(headings, "name") < 0 ? "name"
                                      : find_key(type_keys, heading) >= 0 ? fold_key(heading)
                                                                          : "~"));
    }
    return fmt::format(
        "say what each column is, with \"columns\" in the include or with --columns. Start from "
        "this, and put a key such as count, cost or RULESET.ATTRIBUTE in place of each ~ that you "
        "want:\n"
        "  columns: {{{}}}",
        join(entries, ", "));
}

void Columns::check(const std::vector<Node>& headings, const Location& file) {
    if (headings.empty()) {
        fail(file, "this list is empty");
    }
    if (headings.size() > limits::columns) {
        fail(file, "this list has more than {} columns", format_count(limits::columns));
    }
    Names texts;
    std::ranges::transform(headings, std::back_inserter(texts), &Node::text);
    Diagnostics problems;
    for (const Node& entry : map_.items) {
        if (std::ranges::none_of(
                texts, [&](const std::string& text) { return names_heading(entry, text); })) {
            const auto inner = std::ranges::find_if(
                texts, [&](const std::string& text) { return lies_within(text, entry.key); });
            problems.error(
                entry.key_where,
                inner != texts.end()
                    ? fmt::format("{} holds several values; name one, as in {}",
                                  in_quotes(entry.key), in_quotes(*inner))
                    : fmt::format("in {}: {}", file.text(), unknown("column", entry.key, texts)));
        }
    }
    problems.throw_errors();
    starter_ = starter(is_spreadsheet_ ? texts : outline_of(texts));
    if (!fills("name") && find_key(texts, "name") < 0) {
        fail(file, "no column is headed \"name\"; {}", starter_);
    }
}

const Columns::Use& Columns::use_of(const Node& cell) {
    const auto [known, is_new] = uses_.try_emplace(cell.key);
    Use& use = known->second;
    if (!is_new) {
        return use;
    }
    for (const Node& entry : map_.items) {
        if ((use.entry == nullptr || use.entry->is_null()) && names_heading(entry, cell.key)) {
            use.entry = &entry;
        }
    }
    use.is_ours = use.entry == nullptr && is_ours(cell.key) && !fills(cell.key);
    if (use.entry == nullptr && !use.is_ours) {
        const std::string part = cell.key.empty() ? "those with no heading" : unused_part(cell.key);
        if (std::ranges::count(unused_, part) == 0) {
            unused_.push_back(part);
        }
    }
    return use;
}

void Columns::refuse(const Node& cell) const {
    if (cell.key.empty()) {
        fail(cell.where, "{} is in a column with no heading", in_quotes(cell.text));
    }
    const std::string guess = unknown("key", cell.key, type_keys);
    fail(cell.key_where, "{} If the list has columns of its own, {}",
         guess.ends_with('?') ? guess : "unknown key " + in_quotes(cell.key) + ".", starter_);
}

std::string Columns::unused_part(const std::string& path) const {
    const std::string top = is_spreadsheet_ ? path : path.substr(0, path.find('.'));
    const bool is_entered = top != path && std::ranges::any_of(map_.items, [&](const Node& entry) {
                                return lies_within(entry.key, top);
                            });
    return (is_entered ? "the rest of " : "") + in_quotes(top);
}

Node Columns::translate(const Node& record) {
    Node row = Node::map(record.where);
    const auto add = [&](Node cell, const std::string& key, const Location& named_at) {
        if (!key.empty() && row.find(key) != nullptr && (map_.is_null() || !is_remark(key))) {
            fail(cell.key_where, "duplicate column {}", in_quotes(cell.key));
        }
        cell.rename(key);
        cell.key_where = named_at;
        row.items.push_back(std::move(cell));
    };
    for (const Node& cell : record.items) {
        const auto [entry, is_read_as_it_is] = use_of(cell);
        if (entry != nullptr && !entry->is_null() && dotted(entry->key) != dotted(cell.key) &&
            has_a_second_item(record, cell)) {
            fail(cell.where, "{} is one of several here; to take the first, name the column {}",
                 in_quotes(entry->key), in_quotes(cell.key));
        }
        for (const Node& ours : entry != nullptr ? entry->as_list() : std::span<const Node>()) {
            add(cell, ours.text, ours.where);
        }
        if (is_read_as_it_is) {
            add(cell, cell.key, cell.key_where);
        } else if (map_.is_null()) {
            refuse(cell);
        } else if (entry == nullptr || entry->is_null()) {
            add(Node::scalar(cell.text, cell.where), "", cell.key_where);
        }
    }
    return row;
}

std::optional<Diagnostic> Columns::warning(const Location& file) const {
    if (unused_.empty()) {
        return std::nullopt;
    }
    return Diagnostic{file,
                      fmt::format("columns not used: {} (one that is mapped to ~ draws no warning)",
                                  some_of(unused_, 12)),
                      true};
}

Node columns_of_flags(const Names& flags) {
    Node map;
    for (const std::string& flag : flags) {
        std::string text(trim(flag));
        text = text.starts_with("columns:") ? trim(text.substr(text.find(':') + 1)) : text;
        if (text.starts_with('{') || text.find('=') == std::string::npos) {
            const Node given =
                parse_flag_value(text.starts_with('{') ? text : "{" + text + "}", "--columns");
            map.kind = Node::Kind::map;
            map.overlay(given);
            continue;
        }
        for (const std::string& pair : split(text, ',')) {
            const Node ours = parse_setting(pair, "--columns");
            map.set(ours.key, ours);
        }
    }
    return map;
}

}  // namespace muster
