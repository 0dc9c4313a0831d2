#include "battle/settings.hpp"

#include "input/yaml.hpp"

namespace muster {
namespace {

const Names file_keys{"name", "ruleset", "options", "field", "limit", "words", "stats"};

std::vector<Node*> named_things(Node& document) {
    std::vector<Node*> things;
    const auto add = [&](Node* owner, const char* key) {
        Node* list = owner != nullptr ? owner->find(key) : nullptr;
        if (list != nullptr && list->is_map()) {
            things.push_back(list);
        } else if (list != nullptr) {
            for (Node& item : list->items) {
                things.push_back(&item);
            }
        }
    };
    if (Node* sides = document.find("sides")) {
        for (Node& side : sides->items) {
            add(&side, "units");
            add(&side, "heroes");
        }
    }
    add(&document, "types");
    add(&document, "sides");
    add(document.find("field"), "terrain");
    add(document.find("field"), "objectives");
    return things;
}

void set_at(Node& owner, std::string_view path, const Node& value) {
    const Names keys = split(path, '.');
    Node* at = &owner;
    for (std::size_t index = 0; index + 1 < keys.size(); ++index) {
        Node* next = at->find(keys[index]);
        at = next != nullptr ? next : &at->set(keys[index], Node::map(value.where));
    }
    if (same_key(keys.back(), "armour") || same_key(keys.back(), "armor")) {
        at->erase("armour");
        at->erase("armor");
    }
    at->set(keys.back(), value);
}

}  // namespace

Node parse_setting(const std::string& text, std::string_view flag) {
    const std::string source = fmt::format("{} {}", flag, text);
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || trim(text.substr(0, equals)).empty()) {
        fail(Location::of(source), "write it as NAME=VALUE");
    }
    Node value = parse_flag_value(text.substr(equals + 1), source);
    value.rename(std::string(trim(text.substr(0, equals))));
    value.key_where = value.where;
    return value;
}

void apply_setting(Node& document, const Node& setting) {
    const std::string& path = setting.key;
    const std::vector<Node*> things = named_things(document);
    // A name may have dots of its own, so the longest is tried first.
    for (auto dot = path.rfind('.'); dot != std::string::npos && dot > 0;
         dot = path.rfind('.', dot - 1)) {
        bool has_set_copies = false;
        for (Node* thing : things) {
            const bool is_a_copy = thing->find("copy_of") != nullptr;
            if ((is_a_copy || !has_set_copies) &&
                same_key(thing->text_of(is_a_copy ? "copy_of" : "name"), path.substr(0, dot))) {
                set_at(*thing, path.substr(dot + 1), setting);
                if (!is_a_copy) {
                    return;
                }
                has_set_copies = true;
            }
        }
        if (has_set_copies) {
            return;
        }
    }
    const std::string head = path.substr(0, path.find('.'));
    if (find_key(file_keys, head) >= 0) {
        set_at(document, path, setting);
        return;
    }
    if (same_key(path, "battle.gap") || same_key(path, "gap")) {
        fail(setting.where, "the gap belongs to the field; write field.gap={}", setting.text);
    }
    Names known = file_keys;
    for (const Node* thing : things) {
        const bool is_a_copy = thing->find("copy_of") != nullptr;
        const std::string& name =
            known.emplace_back(thing->text_of(is_a_copy ? "copy_of" : "name"));
        if (same_key(name, head)) {
            fail(setting.where, "say what to change, as in {}.count=100", name);
        }
        if ((is_a_copy || thing->find("copies")) &&
            fold_name(head).starts_with(fold_name(name) + " ")) {
            fail(setting.where, "copies change together; name {}", in_quotes(name));
        }
    }
    fail(setting.where, unknown("unit or key", head, known));
}

}  // namespace muster
