#include "input/edits.hpp"

#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

// A key is text, so that the key "2" of a table is not its third item.
bool is_index(const Node& step) {
    return !step.quoted && parse_number(step.text).has_value();
}

Node* step_into(Node& node, const Node& step) {
    if (!is_index(step)) {
        return node.find(step.as_text());
    }
    const auto index = static_cast<std::size_t>(step.as_number({0, limits::stat, true}));
    return index >= node.as_list().size() ? nullptr : node.is_list() ? &node.items[index] : &node;
}

[[noreturn]] void refuse_path(std::span<const Node> path) {
    Names steps;
    std::ranges::transform(path, std::back_inserter(steps), &Node::text);
    throw Fault("the file has nothing at {}", in_quotes(join(steps, ".")));
}

// Keys that are missing on the way are made.
Node& made_at(Node& document, std::span<const Node> path) {
    Node* at = &document;
    for (const Node& step : path) {
        Node* next = step_into(*at, step);
        if (next == nullptr && is_index(step)) {
            refuse_path(path);
        }
        at = next != nullptr ? next : &at->set(step.text, {});
    }
    return *at;
}

// It stays the same entry of the same map or list.
void overwrite(Node& node, Node value) {
    node.kind = value.kind;
    node.quoted = value.quoted;
    node.text = std::move(value.text);
    node.items = std::move(value.items);
}

void add_to(Node& list, const Node& item) {
    Node longer = Node::list();
    longer.items.assign(list.as_list().begin(), list.as_list().end());
    longer.items.push_back(item);
    std::ranges::for_each(longer.items, [](Node& each) { each.rename(""); });
    overwrite(list, std::move(longer));
}

void move_within(Node& document, std::span<const Node> path, const Node& to) {
    Node* item = node_at(document, path);
    if (item == nullptr || !is_index(path.back())) {
        refuse_path(path);
    }
    if (Node& list = *node_at(document, path.first(path.size() - 1)); list.is_list()) {
        const auto place = to.as_number({0, static_cast<double>(list.items.size() - 1), true});
        Node moved = std::move(*item);
        list.items.erase(list.items.begin() + (item - list.items.data()));
        list.items.insert(list.items.begin() + static_cast<long>(place), std::move(moved));
    }
}

void rename_key(Node& document, std::span<const Node> path, const std::string& key) {
    Node* entry = node_at(document, path);
    if (entry == nullptr || is_index(path.back())) {
        refuse_path(path);
    }
    const Node* other = node_at(document, path.first(path.size() - 1))->find(key);
    if (other != nullptr && other != entry) {
        throw Fault("the name {} is taken", in_quotes(key));
    }
    entry->rename(key);
}

}  // namespace

std::span<Node> items_under(Node* map, std::string_view key) {
    Node* list = map != nullptr ? map->find(key) : nullptr;
    return list == nullptr || list->is_null() ? std::span<Node>()
           : list->is_list()                  ? std::span(list->items)
                                              : std::span(list, 1);
}

Node* node_at(Node& document, std::span<const Node> path) {
    Node* at = &document;
    for (const Node& step : path) {
        at = at != nullptr ? step_into(*at, step) : nullptr;
    }
    return at;
}

void remove_at(Node& document, std::span<const Node> path) {
    const Node* gone = path.empty() ? nullptr : node_at(document, path);
    if (gone == nullptr) {
        return;
    }
    const auto above = path.first(path.size() - 1);
    Node& holder = *node_at(document, above);
    if (&holder != gone) {
        holder.items.erase(holder.items.begin() + (gone - holder.items.data()));
    }
    if (!above.empty() && !is_index(above.back()) && (&holder == gone || holder.items.empty())) {
        remove_at(document, above);
    }
}

void apply_edit(Node& document, const Node& edit) {
    const auto member = [&](const char* name) {
        const Node* found = edit.find(name);
        return found != nullptr ? *found : Node();
    };
    const auto verb = std::ranges::find_if(edit.items, [](const Node& item) {
        return find_key({"set", "add", "remove", "move", "rename"}, item.key) >= 0;
    });
    if (verb == edit.items.end() || verb->as_list().empty()) {
        throw Fault(
            "an edit has \"set\", \"add\", \"remove\", \"move\" or \"rename\", with a path; {} has "
            "not",
            in_quotes(to_yaml_line(edit)));
    }
    const auto path = verb->as_list();
    Node value = member("value");
    if (verb->folded_key == "move") {
        move_within(document, path, member("to"));
    } else if (verb->folded_key == "rename") {
        rename_key(document, path, member("to").as_name());
    } else if (verb->folded_key == "add") {
        add_to(made_at(document, path), value);
    } else if (verb->folded_key == "remove" || value.is_null()) {
        remove_at(document, path);
    } else {
        overwrite(made_at(document, path), std::move(value));
    }
}

}  // namespace muster
