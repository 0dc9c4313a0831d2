#include "editing/draft.hpp"

#include "battle/roster.hpp"
#include "battle/ruleset_words.hpp"
#include "input/edits.hpp"

#include <algorithm>

namespace muster {

std::vector<DraftEntry> entries_of(Node& document) {
    using Kind = DraftEntry::Kind;
    std::vector<DraftEntry> entries;
    const auto add = [&](std::span<Node> nodes, Kind kind) {
        for (Node& node : nodes) {
            if (node.is_map()) {
                entries.push_back({&node, kind});
            }
        }
    };
    for (Node& side : items_under(&document, "sides")) {
        add({&side, 1}, Kind::side);
        add(items_under(&side, "units"), Kind::unit);
        add(items_under(&side, "heroes"), Kind::hero);
    }
    add(items_under(&document, "types"), Kind::type);
    add(items_under(document.find("field"), "terrain"), Kind::terrain);
    add(items_under(document.find("field"), "objectives"), Kind::objective);
    return entries;
}

int copies_in(const Node& entry) {
    const double copies = parse_number(entry.text_of("copies")).value_or(1);
    return static_cast<int>(std::clamp<double>(copies, 1, limits::units));
}

std::string identity_of(const Node& entry) {
    const auto& [source, line, column] = entry.where;
    return fmt::format("{}:{}:{}", source ? *source : "", line, column);
}

Draft::Draft(Node document, Path folder, const Library& library)
    : document(std::move(document)), folder(std::move(folder)), library(&library) {
    bring();
}

void Draft::bring() {
    brought = document;
    Diagnostics ignored;
    ignored.attempt([&] { gather_includes(brought, folder, *library); });
    if (const Node* ruleset = document.find("ruleset")) {
        ignored.attempt([&] {
            absorb(brought, troops_of(private_rulesets(*ruleset, folder, *library), *library));
        });
    }
    const std::size_t own = items_under(&document, "types").size();
    if (Node* types = brought.find("types"); types != nullptr && types->is_list()) {
        types->items.resize(types->items.size() - own);
    } else {
        brought.erase("types");
    }
    brought.erase("sides");
}

Vocabulary Draft::vocabulary() const {
    Vocabulary vocabulary = Vocabulary::shipped(*library);
    Node whole = document;
    Diagnostics ignored;
    ignored.attempt([&] {
        absorb(whole, brought);
        borrow_ruleset_words(whole, vocabulary, *library);
    });
    ignored.attempt([&] { vocabulary.add(whole.branch("words"), ignored); });
    return vocabulary;
}

}  // namespace muster
