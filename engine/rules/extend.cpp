#include "rules/extend.hpp"

#include "input/fields.hpp"

#include <algorithm>

namespace muster {
namespace {

const Names edit_names{"remove", "replace", "before", "after", "change"};

const Node* edit_in(const Node& item) {
    if (!item.is_map() || item.find("id") != nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(
        item.items, [](const Node& entry) { return find_key(edit_names, entry.key) >= 0; });
    return found == item.items.end() ? nullptr : &*found;
}

struct Position {
    Node* list = nullptr;
    std::size_t index = 0;
};

// Looks through a list of steps, or a map of such lists, and the steps inside them.
Position find_step(Node& steps, std::string_view id, Names& seen) {
    for (std::size_t index = 0; index < steps.items.size(); ++index) {
        Node& item = steps.items[index];
        if (steps.is_list()) {
            if (same_key(seen.emplace_back(item.is_scalar() ? item.text : item.text_of("id")),
                         id)) {
                return {&steps, index};
            }
        }
        for (Node* inner : {steps.is_map() ? &item : item.find("do"), item.find("otherwise")}) {
            if (const Position found = inner ? find_step(*inner, id, seen) : Position();
                found.list) {
                return found;
            }
        }
    }
    return {};
}

void spell_out(Node& step) {
    if (step.is_scalar()) {
        const Node word = std::exchange(step, Node::map(step.where));
        step.set("id", word);
        step.set("call", word);
    }
}

void apply_edit(const Node& edit, Position position, Diagnostics& problems) {
    const Node* verb = edit_in(edit);
    const auto [list, index] = position;
    Fields fields(edit, "this edit", problems);
    fields.find(verb->key);
    const std::string& kind = verb->folded_key;
    auto at = list->items.begin() + static_cast<std::ptrdiff_t>(index);
    if (kind == "remove") {
        spell_out(*at);
        at->set("removed", Node::scalar("true", verb->where));
    } else if (const Node* given = fields.require(kind == "change"    ? "to"
                                                  : kind == "replace" ? "with"
                                                                      : "insert")) {
        if (kind == "change") {
            spell_out(*at);
            at->overlay(*given);
        } else {
            at = kind == "replace" ? list->items.erase(at) : at + (kind == "after" ? 1 : 0);
            const auto added = given->as_list();
            list->items.insert(at, added.begin(), added.end());
        }
    }
    fields.reject_unread();
}

class Overlay {
public:
    Overlay(int layer, bool is_stored, Diagnostics& problems)
        : layer_(layer), is_stored_(is_stored), problems_(problems) {}

    void section(Node& merged, const Node& given) {
        const std::string& name = given.folded_key;
        if (name == "doctrine") {
            steps(merged, given);
        } else if (name == "notes") {
            by_identity(merged, given, "id");
        } else if (name == "rulings") {
            std::ranges::copy(given.as_list(), std::back_inserter(list_in(merged, given).items));
        } else if (name == "split") {
            merged.branch(name).overlay(given);
        } else {
            for (const Node& item : given.as_map()) {
                problems_.attempt([&] { entry(name, merged.branch(name), item); });
            }
        }
    }

private:
    void entry(const std::string& section, Node& entries, const Node& given) {
        if (section == "pipelines") {
            pipeline(entries, given);
        } else if (section == "modifiers") {
            by_identity(entries, given, "name");
        } else if (section == "attributes") {
            for (const Node& attribute : given.as_map()) {
                problems_.attempt([&] { layered(map_in(entries, given), attribute); });
            }
        } else if (section == "terms") {
            layered(entries, given);
        } else if (section == "options" && !given.is_map()) {
            option_default(entries, given);
        } else {
            by_key(map_in(entries, given), given);
        }
    }

    // It is kept as a map, with its steps under "do".
    void pipeline(Node& pipelines, const Node& given) {
        const bool is_declared =
            given.is_map() && given.find("id") == nullptr && edit_in(given) == nullptr;
        Node steps = is_declared && given.find("do") != nullptr ? *given.find("do") : given;
        if (pipelines.find(given.key) == nullptr && std::ranges::any_of(steps.as_list(), edit_in)) {
            return nothing_to_edit(pipelines, given);
        }
        Node& old = map_in(pipelines, given);
        for (const Node& item : is_declared ? given.as_map() : std::span<const Node>()) {
            if (item.folded_key != "do") {
                old.set(item.key, item);
            }
        }
        if (!is_declared || given.find("do") != nullptr) {
            steps.rename("do");
            this->steps(old, steps);
        }
    }

    static void option_default(Node& options, const Node& given) {
        if (options.find(given.key) == nullptr) {
            Names known;
            std::ranges::transform(options.items, std::back_inserter(known), &Node::key);
            fail(given.key_where, "{} (a new option is written {{default: {}}})",
                 unknown("option", given.key, known), given.text);
        }
        map_in(options, given).set("default", given);
    }

    void by_key(Node& old, const Node& given) {
        for (const Node& item : given.as_map()) {
            if (item.folded_key == "do") {
                phases(old, item);
            } else if (item.is_map() && old.find(item.key) && old.find(item.key)->is_map()) {
                old.branch(item.key).overlay(item);
            } else {
                old.set(item.key, item);
            }
        }
    }

    void phases(Node& order, const Node& given) {
        if (!given.is_map()) {
            steps(order, given);
            return;
        }
        if (const Node* old = order.find("do"); old != nullptr && !old->is_map()) {
            order.erase("do");
        }
        for (const Node& phase : given.items) {
            steps(order.branch("do"), phase);
        }
    }

    void steps(Node& owner, const Node& given) {
        const auto items = given.as_list();
        if (std::ranges::none_of(items, edit_in)) {
            Node list = Node::list(given.where);
            list.key_where = given.key_where;
            list.items.assign(items.begin(), items.end());
            owner.set(given.key, std::move(list));
            return;
        }
        Node* old = owner.find(given.key);
        if (old == nullptr) {
            return nothing_to_edit(owner, given);
        }
        for (const Node& edit : items) {
            problems_.attempt([&] { this->edit(*old, edit); });
        }
    }

    void nothing_to_edit(const Node& pipelines, const Node& given) {
        if (is_stored_) {
            return problems_.warn(given.key_where,
                                  fmt::format("The house rule's edits of {} no longer apply, since "
                                              "the rules have no such pipeline now.",
                                              in_quotes(given.key)));
        }
        Names known;
        std::ranges::transform(pipelines.items, std::back_inserter(known), &Node::key);
        fail(given.key_where, "nothing to edit: " + unknown("pipeline", given.key, known));
    }

    void edit(Node& steps, const Node& edit) {
        const Node* verb = edit_in(edit);
        if (verb == nullptr) {
            fail(edit.where,
                 "a list of edits cannot hold a step; add it with \"before\" or \"after\"");
        }
        Names ids;
        if (const Position position = find_step(steps, verb->as_text(), ids);
            position.list != nullptr) {
            apply_edit(edit, position, problems_);
        } else if (is_stored_) {
            problems_.warn(verb->where,
                           fmt::format("The house rule's edit \"{}: {}\" no longer applies, since "
                                       "the rules have no such step now.",
                                       verb->key, verb->text));
        } else {
            fail(verb->where, unknown("step", verb->text, ids));
        }
    }

    void layered(Node& entries, const Node& given) const {
        Node& old = map_in(entries, given);
        const auto give_value = [&](const Node& value) {
            old.branch("value").set(std::to_string(layer_), value);
        };
        if (!given.is_map() && !given.is_null()) {
            give_value(given);
            return;
        }
        for (const Node& item : given.items) {
            item.folded_key == "value" ? give_value(item) : void(old.set(item.key, item));
        }
    }

    static void by_identity(Node& owner, const Node& given, std::string_view key) {
        std::vector<Node>& items = list_in(owner, given).items;
        const std::size_t inherited = items.size();
        std::size_t dropped = 0;
        for (const Node& item : given.as_list()) {
            Names known;
            for (std::size_t index = 0; index < inherited - dropped; ++index) {
                known.push_back(items[index].text_of(key));
            }
            const int old = find_key(known, item.text_of(key));
            const Node* remove = item.find("remove");
            if (remove != nullptr && remove->as_bool()) {
                if (old < 0) {
                    fail(item.where, unknown(key, item.text_of(key), known));
                }
                items.erase(items.begin() + old);
                ++dropped;
            } else if (old >= 0) {
                items[old].overlay(item);
            } else {
                items.push_back(item);
            }
        }
    }

    static Node& made_in(Node& owner, const Node& given, Node empty) {
        Node* found = owner.find(given.key);
        empty.key_where = given.key_where;
        return found != nullptr ? *found : owner.set(given.key, std::move(empty));
    }

    static Node& map_in(Node& owner, const Node& given) {
        return made_in(owner, given, Node::map(given.where));
    }

    static Node& list_in(Node& owner, const Node& given) {
        return made_in(owner, given, Node::list(given.where));
    }

    int layer_;
    bool is_stored_;
    Diagnostics& problems_;
};

}  // namespace

const Names& section_names() {
    static const Names names{"options",   "tables", "decks",   "terms",  "attributes",
                             "modifiers", "split",  "terrain", "orders", "doctrine",
                             "pipelines", "notes",  "charts",  "rulings"};
    return names;
}

void lay_over(Node& merged, const Node& file, int layer, bool is_stored, Diagnostics& problems) {
    Overlay overlay(layer, is_stored, problems);
    for (const Node& section : file.as_map()) {
        if (find_key(section_names(), section.key) >= 0) {
            problems.attempt([&] { overlay.section(merged, section); });
        }
    }
}

}  // namespace muster
