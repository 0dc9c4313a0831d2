#include "editing/consequences.hpp"

#include "input/edits.hpp"

#include <algorithm>

namespace muster {
namespace {

struct WordUse {
    std::string user;
    Node* holder = nullptr;
    std::string key;
};

std::vector<WordUse> possible_uses(Node& document, const std::string& kind) {
    std::vector<WordUse> uses;
    for (const DraftEntry& entry : entries_of(document)) {
        const bool is_terrain = entry.kind == DraftEntry::Kind::terrain;
        if (is_terrain == same_key(kind, "terrain")) {
            uses.push_back({entry.name(), entry.node, is_terrain ? "kind" : kind});
        }
        if (same_key(kind, "armor") || same_key(kind, "armour") || same_key(kind, "missile")) {
            const char* other = same_key(kind, "missile") ? "weapon"
                                : same_key(kind, "armor") ? "armour"
                                                          : "armor";
            uses.push_back({entry.name(), entry.node, other});
        }
    }
    if (Node* words = node_at(document, std::array{Node::of_text("words"), Node::of_text(kind)})) {
        for (Node& word : words->items) {
            uses.insert(uses.end(), {{word.key, &word, "like"}, {word.key, &word, "counts_as"}});
        }
    }
    return uses;
}

// With nothing in its place, the use goes. Returns the users.
Names replace_word(Node& document, const std::string& kind, const std::string& word,
                   const std::string& other) {
    const WordKind alone{.words = {word}};
    Names users;
    for (const auto& [user, holder, key] : possible_uses(document, kind)) {
        const std::span<Node> used = items_under(holder, key);
        const auto found = std::ranges::find_if(
            used, [&](const Node& each) { return alone.find(each.text) == 0; });
        if (found == used.end()) {
            continue;
        }
        users.push_back(user);
        found->text = other;
        if (other.empty()) {
            remove_at(*holder,
                      std::array{Node::of_text(key),
                                 Node::of_number(static_cast<double>(found - used.begin()))});
        }
    }
    return users;
}

}  // namespace

Names follow_words(Draft& before, Draft& after) {
    Names effects;
    const Node* words = before.document.find("words");
    for (const Node& kind : words != nullptr ? words->items : std::vector<Node>()) {
        for (const Node& word : kind.items) {
            const Node* now = node_at(after.document,
                                      std::array{Node::of_text("words"), Node::of_text(kind.key)});
            if (now != nullptr && now->find(word.key) != nullptr) {
                continue;
            }
            const std::span<const Node> left =
                now != nullptr ? std::span(now->items) : std::span<const Node>();
            const auto renamed =
                std::ranges::find(left, word.key_where.text(),
                                  [](const Node& each) { return each.key_where.text(); });
            const Vocabulary known = after.vocabulary();
            const int index =
                known.kinds.index_of(same_key(kind.key, "armour") ? "armor" : kind.key);
            if (renamed != left.end()) {
                replace_word(after.document, kind.key, word.key, renamed->key);
            } else if (index >= 0) {
                const bool is_still_known = known.kinds[index].find(word.key) >= 0;
                const std::string model =
                    word.text_of(word.find("counts_as") != nullptr ? "counts_as" : "like");
                const std::string other = is_still_known ? word.key : model;
                if (const Names users = replace_word(after.document, kind.key, word.key, other);
                    !users.empty()) {
                    effects.push_back(fmt::format("{} will have {} in its place.",
                                                  some_of(users, 4),
                                                  is_still_known  ? "the usual " + other
                                                  : other.empty() ? "nothing"
                                                                  : other));
                }
            }
        }
    }
    return effects;
}

}  // namespace muster
