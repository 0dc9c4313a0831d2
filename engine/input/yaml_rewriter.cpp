#include "input/yaml_rewriter.hpp"

#include "input/yaml.hpp"
#include "input/yaml_layout.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>
#include <set>

namespace muster {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string bare(std::string_view text) {
    return with_plain_line_ends(
        text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
}

std::string new_line(std::size_t column) {
    return '\n' + std::string(column, ' ');
}

// One entry of a map or a list, as it was written and as it is to be.
struct Slot {
    const Written* key = nullptr;
    const Written* value = nullptr;  // null for a new one
    std::size_t gap = 0;             // where the one before it ends
    std::size_t head = 0;            // its key or dash
    std::size_t end = 0;
    const Node* wanted = nullptr;  // null for one that goes
};

class Rewriter {
public:
    using Form = Written::Form;

    explicit Rewriter(std::string_view text) : layout_(text) {}

    std::string rewritten(const Node& wanted) {
        const Written& root = layout_.root;
        if (const auto text = patched(root, wanted)) {
            return fmt::format("{}{}{}", layout_.between(0, root.start), *text,
                               layout_.text.substr(root.end));
        }
        std::string text;
        for (const std::string_view comment : layout_.comments_between(0, layout_.text.size())) {
            text += fmt::format("{}\n", comment);
        }
        return text + to_yaml(wanted);
    }

private:
    // The text for the value's own span; or nothing, if its whole entry must be written afresh.
    std::optional<std::string> patched(const Written& old, const Node& wanted) {
        if (old.form == Form::alias) {
            return aliased(old, wanted);
        }
        if (old.anchor != 0) {
            anchored_[old.anchor] = wanted;
        }
        if (old.form == Form::flow || old.form == Form::block) {
            const bool is_alike = old.is_map ? wanted.is_map() : wanted.is_list();
            if (!is_alike || old.items.empty() != wanted.items.empty()) {
                return std::nullopt;
            }
            const std::vector<Slot> slots =
                old.is_map ? map_slots(old, wanted) : list_slots(old, wanted);
            return std::string(layout_.between(old.start, old.body)) +
                   (old.form == Form::block ? block(old, slots) : flow(old, slots));
        }
        if (old.form == Form::scalar ? wanted.is_scalar() && wanted.text == old.text
                                     : wanted.is_null()) {
            return std::string(layout_.between(old.start, old.end));
        }
        const std::string anchor = old.anchor != 0 ? "&" + old.anchor_name + " " : "";
        return old.form != Form::nothing && std::ranges::none_of(wanted.items, &Node::is_map)
                   ? std::optional(anchor + to_yaml_line(wanted))
                   : std::nullopt;
    }

    std::string aliased(const Written& alias, const Node& wanted) {
        const auto [anchored, had_gone] = anchored_.try_emplace(alias.anchor, wanted);
        const Node& shared = anchored->second;
        if (had_gone) {
            return fmt::format("&{} {}", alias.anchor_name, to_yaml_line(wanted));
        }
        if (same_contents(shared, wanted)) {
            return "*" + alias.anchor_name;
        }
        if (!can_merge(shared, wanted)) {
            return to_yaml_line(wanted);
        }
        Node own = wanted;
        std::erase_if(own.items, [&](const Node& entry) { return offers(shared, entry); });
        return fmt::format("{{<<: *{}, {}", alias.anchor_name, to_yaml_line(own).substr(1));
    }

    static bool can_merge(const Node& shared, const Node& wanted) {
        return shared.is_map() && wanted.is_map() &&
               std::ranges::all_of(shared.items, [&](const Node& entry) {
                   return wanted.find(entry.key) != nullptr;
               });
    }

    static bool offers(const Node& shared, const Node& entry) {
        const Node* offered = shared.find(entry.key);
        return offered != nullptr && same_contents(*offered, entry);
    }

    // What a `<<` holds now; or null, if that cannot be told.
    Node merge_value(const Written& value) const {
        Node node;
        if (value.form == Form::alias) {
            node = anchored_.contains(value.anchor) ? anchored_.at(value.anchor) : node;
        } else if (value.is_map) {
            Diagnostics().attempt([&] {
                node = parse_yaml(fmt::format("{}{}", new_line(layout_.column_of(value.body)),
                                              layout_.between(value.body, value.end)),
                                  "");
            });
        } else {
            node = Node::list();
            for (const Written& item : value.items) {
                node.items.push_back(merge_value(item));
            }
        }
        return node;
    }

    std::vector<Slot> written_slots(const Written& old) const {
        std::vector<Slot> slots;
        const bool is_block = old.form == Form::block;
        std::size_t gap = old.body + (is_block || !has_brackets(old) ? 0 : 1);
        for (std::size_t index = 0; index < old.items.size(); ++index) {
            const Written* key = old.is_map ? &old.items[index++] : nullptr;
            const Written& value = old.items[index];
            const std::size_t head = key != nullptr ? key->start
                                     : is_block     ? layout_.skip_blanks(gap)
                                                    : value.start;
            slots.push_back(
                {key, &value, gap, head, is_block ? layout_.end_of_line(value.end) : value.end});
            gap = slots.back().end;
        }
        return slots;
    }

    bool has_brackets(const Written& old) const {
        return layout_.text[old.body] == (old.is_map ? '{' : '[');
    }

    static bool is_at(const Written& written, const Location& where) {
        return written.where.line == where.line && written.where.column == where.column;
    }

    static bool is_merge(const Slot& slot) { return slot.key != nullptr && slot.key->text == "<<"; }

    // Written entries keep their order, and a new one follows its neighbour in `wanted`.
    std::vector<Slot> map_slots(const Written& old, const Node& wanted) {
        std::vector<Slot> slots = written_slots(old);
        Node shared = Node::map();
        if (const auto merge = std::ranges::find_if(slots, is_merge); merge != slots.end()) {
            const Node& value = merges_.emplace_back(merge_value(*merge->value));
            const auto is_usable = [&](const Node& source) { return can_merge(source, wanted); };
            if (!value.is_null() && std::ranges::all_of(value.as_list(), is_usable)) {
                merge->wanted = &value;
                std::ranges::for_each(std::views::reverse(value.as_list()),
                                      [&](const Node& source) { shared.overlay(source); });
            }
        }
        auto last = slots.begin();
        for (const Node& entry : wanted.items) {
            const auto own = std::ranges::find_if(slots, [&](const Slot& slot) {
                return slot.wanted == nullptr && !is_merge(slot) &&
                       (fold_key(slot.key->text) == entry.folded_key ||
                        (is_at(*slot.key, entry.key_where) &&
                         wanted.find(slot.key->text) == nullptr));
            });
            if (own != slots.end()) {
                own->wanted = &entry;
                last = std::max(last, own + 1);
            } else if (!offers(shared, entry)) {
                last = slots.insert(last, {.wanted = &entry}) + 1;
            }
        }
        return slots;
    }

    // An item is known by where it was written, or by its text, or else takes the next free place.
    std::vector<Slot> list_slots(const Written& old, const Node& wanted) const {
        std::vector<Slot> written = written_slots(old);
        std::multimap<std::string, std::size_t> unclaimed;
        const auto identity = [](const std::string& text, const Location& where) {
            return text.empty() ? fmt::format("{}:{}", where.line, where.column) : "=" + text;
        };
        for (std::size_t index = 0; index < written.size(); ++index) {
            unclaimed.emplace(identity(old.items[index].text, old.items[index].where), index);
        }
        std::map<const Node*, std::size_t> places;
        const auto claim = [&](const Node& item, std::size_t index) {
            written[places[&item] = index].wanted = &item;
        };
        for (const Node& item : wanted.items) {
            const auto [first, past] = unclaimed.equal_range(identity(item.text, item.where));
            if (first != past) {
                claim(item, unclaimed.extract(first).mapped());
            }
        }
        std::vector<Slot> slots;
        std::size_t next = 0;
        const auto pass_to = [&](std::size_t index) {
            for (; next < index; ++next) {
                if (written[next].wanted == nullptr) {
                    slots.push_back(written[next]);
                }
            }
        };
        for (const Node& item : wanted.items) {
            if (!places.contains(&item) && next < written.size() &&
                written[next].wanted == nullptr) {
                claim(item, next);
            }
            const auto place = places.find(&item);
            pass_to(place != places.end() ? place->second + 1 : 0);
            slots.push_back(place != places.end() ? written[place->second] : Slot{.wanted = &item});
        }
        pass_to(written.size());
        return slots;
    }

    // `column` is null inside brackets.
    static std::string fresh(const Node& wanted, bool is_in_map,
                             std::optional<std::size_t> column) {
        Node holder = is_in_map ? Node::map() : Node::list();
        holder.items.push_back(wanted);
        if (column) {
            return boost::replace_all_copy(std::string(trim(to_yaml(holder))), "\n",
                                           new_line(*column));
        }
        const std::string line = to_yaml_line(holder);
        return line.substr(1, line.size() - 2);
    }

    // Nothing if the slot must be written afresh.
    std::optional<std::string> kept(const Slot& slot) {
        const auto value = patched(*slot.value, *slot.wanted);
        if (!value) {
            anchored_.erase(slot.value->anchor);
            return std::nullopt;
        }
        const bool is_renamed = slot.key != nullptr && !is_merge(slot) &&
                                is_at(*slot.key, slot.wanted->key_where) &&
                                slot.key->text != slot.wanted->key;
        const std::string key =
            slot.key == nullptr
                ? ""
                : *patched(*slot.key, Node::scalar(is_renamed ? slot.wanted->key : slot.key->text));
        return fmt::format(
            "{}{}{}{}", key,
            layout_.between(slot.key != nullptr ? slot.key->end : slot.head, slot.value->start),
            *value, layout_.between(slot.value->end, slot.end));
    }

    std::string comment_lines(const Slot& slot, std::size_t column) const {
        std::string lines;
        for (const std::string_view comment : layout_.comments_between(slot.head, slot.end)) {
            lines += new_line(column).append(comment);
        }
        return lines;
    }

    std::string block(const Written& old, const std::vector<Slot>& slots) {
        const std::size_t column = layout_.column_of(old.body);
        std::string text;
        for (const Slot& slot : slots) {
            const std::string_view gap = layout_.between(slot.gap, slot.head);
            const std::string_view above = gap.substr(0, gap.empty() ? 0 : gap.rfind('\n'));
            text += slot.wanted != nullptr || !trim(above).empty() ? above : "";
            const auto entry =
                slot.value != nullptr && slot.wanted != nullptr ? kept(slot) : std::nullopt;
            if (!entry && (old.is_map || slot.wanted != nullptr)) {
                text += comment_lines(slot, column);
            }
            if (slot.wanted != nullptr) {
                text +=
                    new_line(column) + (entry ? *entry : fresh(*slot.wanted, old.is_map, column));
            }
        }
        return text.substr(text.find_first_not_of(" \t\n"));
    }

    // The space between two entries, less its comma.
    std::string space_between(std::size_t from, std::size_t to) const {
        std::string space(layout_.between(from, to));
        const std::size_t comma = layout_.skip_blanks(from);
        return comma < to ? space.erase(comma - from, 1) : space;
    }

    std::string flow(const Written& old, const std::vector<Slot>& slots) {
        const auto has_comment = [](const std::string& space) {
            return space.find('#') != std::string::npos;
        };
        const std::size_t close = old.end - (has_brackets(old) ? 1 : 0);
        const std::vector<Slot> written = written_slots(old);
        // Sought only where it matters, as a JSON file may be one long line.
        const bool has_lines = !written.empty() && layout_.between(old.body, close).find('\n') !=
                                                       std::string_view::npos;
        const std::size_t column = has_lines ? layout_.column_of(written.back().head) : 0;
        const bool has_a_line_each =
            written.size() > 1 &&
            std::all_of(written.begin() + 1, written.end(), [&](const Slot& slot) {
                return layout_.between(slot.gap, slot.head).find('\n') != std::string_view::npos;
            });
        std::string text;
        std::string held;  // from entries that went
        for (const Slot& slot : slots) {
            const auto entry =
                slot.value != nullptr && slot.wanted != nullptr ? kept(slot) : std::nullopt;
            const bool was_first = slot.value != nullptr && slot.gap == written[0].gap;
            std::string space = space_between(slot.gap, slot.head);
            if (!has_comment(space) && (slot.value == nullptr || was_first != text.empty())) {
                space = text.empty() ? "" : has_a_line_each ? new_line(column) : " ";
            }
            const std::string comments = entry ? "" : comment_lines(slot, column);
            space += comments.empty() ? "" : comments + new_line(column);
            if (slot.wanted == nullptr) {
                held += has_comment(space) ? space : "";
            } else {
                text +=
                    fmt::format("{}{}{}{}", text.empty() ? "" : ",", std::exchange(held, ""), space,
                                entry ? *entry : fresh(*slot.wanted, old.is_map, std::nullopt));
            }
        }
        text.append(held).append(
            layout_.between(written.empty() ? old.body + 1 : written.back().end, close));
        return old.is_map ? "{" + text + "}" : "[" + text + "]";
    }

    YamlLayout layout_;
    std::map<std::size_t, Node> anchored_;  // of those written so far
    std::deque<Node> merges_;
};

}  // namespace

bool same_contents(const Node& a, const Node& b) {
    if (a.kind != b.kind || a.text != b.text || a.items.size() != b.items.size()) {
        return false;
    }
    for (std::size_t index = 0; index < a.items.size(); ++index) {
        const Node& item = a.items[index];
        const Node* other = !a.is_map() || item.folded_key == b.items[index].folded_key
                                ? &b.items[index]
                                : b.find(item.key);
        if (other == nullptr || !same_contents(item, *other)) {
            return false;
        }
    }
    return true;
}

std::string rewrite_yaml(std::string_view text, const Node& wanted) {
    if (same_contents(parse_yaml(text, "the text"), wanted)) {
        return std::string(text);
    }
    const std::string changed = Rewriter(bare(text)).rewritten(wanted);
    Node result;
    Diagnostics().attempt([&] { result = parse_yaml(changed, ""); });
    if (!same_contents(result, wanted)) {
        throw Fault(
            "this part of the file is written in a way that forms cannot change; edit its YAML");
    }
    return fmt::format("{}{}", text.starts_with(byte_order_mark) ? byte_order_mark : "",
                       with_line_ends_of(text, changed));
}

Names comments_lost(std::string_view before, std::string_view after) {
    const auto comments_of = [](const std::string& text) {
        Names all;
        if (Diagnostics().attempt([&] { parse_yaml(text, ""); })) {
            for (const std::string_view comment :
                 YamlLayout(text).comments_between(0, text.size())) {
                all.emplace_back(trim(comment));
            }
        }
        return all;
    };
    Names lost = comments_of(bare(before));
    const Names left = comments_of(bare(after));
    const std::set<std::string> kept(left.begin(), left.end());
    std::erase_if(lost, [&](const std::string& comment) { return kept.contains(comment); });
    return lost;
}

}  // namespace muster
