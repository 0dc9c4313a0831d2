#include "input/fields.hpp"

#include <algorithm>

namespace muster {

Fields::Fields(const Node& node, std::string what, Diagnostics& problems)
    : node_(node), what_(std::move(what)), problems_(problems), read_(node.items.size()) {
    if (!node.is_map() && !node.is_null()) {
        node.expected("the keys and values of " + what_);
    }
}

const Node* Fields::find(std::string_view key) {
    if (std::ranges::count(asked_, key) == 0) {
        asked_.emplace_back(key);
    }
    const Node* found = node_.find(key);
    if (found != nullptr) {
        read_[found - node_.items.data()] = true;
    }
    return found;
}

const Node* Fields::require(std::string_view key) {
    const Node* found = find(key);
    if (found == nullptr) {
        problems_.error(node_.where, fmt::format("{} needs {}", what_, in_quotes(key)));
    }
    return found;
}

std::string Fields::text(std::string_view key, std::string otherwise) {
    with(key, [&](const Node& value) { otherwise = trim(value.as_text()); });
    return otherwise;
}

std::string Fields::name(std::string_view key) {
    std::string name;
    if (const Node* value = require(key)) {
        problems_.attempt([&] { name = value->as_name(); });
    }
    return name;
}

double Fields::number(std::string_view key, double otherwise, Range range) {
    with(key, [&](const Node& value) { otherwise = value.as_number(range); });
    return otherwise;
}

bool Fields::flag(std::string_view key, bool otherwise) {
    with(key, [&](const Node& value) { otherwise = value.as_bool(); });
    return otherwise;
}

int Fields::choice(std::string_view key, const Names& choices) {
    int index = 0;
    with(key, [&](const Node& value) { index = value.as_choice(choices, key); });
    return index;
}

Names Fields::texts(std::string_view key) {
    Names all;
    with(key, [&](const Node& value) { all = value.as_texts(); });
    return all;
}

void Fields::expect_format(std::string_view kind) {
    if (const Node* version = find("muster"); version && version->as_number({1, 1e6, true}) > 1) {
        fail(version->where, "this file has format {}, and needs a newer Muster", version->text);
    }
    if (const Node* found = find("kind"); found && !same_key(found->as_text(), kind)) {
        fail(found->where, "this file's kind is {}, and a {} is needed here",
             in_quotes(found->text), kind);
    }
}

std::vector<const Node*> Fields::unread() const {
    std::vector<const Node*> rest;
    for (std::size_t index = 0; index < read_.size(); ++index) {
        if (!read_[index]) {
            rest.push_back(&node_.items[index]);
        }
    }
    return rest;
}

void Fields::reject_unread() {
    for (const Node* item : unread()) {
        const Node* before = item == node_.items.data() ? nullptr : item - 1;
        const bool follows_a_comma = item->is_null() && before != nullptr && before->is_scalar() &&
                                     !before->quoted && item->key_where.line > 0 &&
                                     before->where.line == item->key_where.line;
        problems_.error(item->key_where,
                        follows_a_comma
                            ? fmt::format("unknown key {}; if it is part of {}, put that in "
                                          "quotes, since a comma ends a value inside {{ }}",
                                          in_quotes(item->key), in_quotes(before->key))
                            : unknown("key", item->key, asked_));
    }
}

std::string kind_of(const Node& document) {
    const auto has = [&](const char* key) { return document.find(key) != nullptr; };
    return has("kind")                          ? fold_key(document.text_of("kind"))
           : has("sides")                       ? "battle"
           : has("extends") || has("pipelines") ? "ruleset"
           : has("checks")                      ? "example"
           : has("types") || has("words")       ? "roster"
                                                : "unknown";
}

}  // namespace muster
