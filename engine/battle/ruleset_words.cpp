#include "battle/ruleset_words.hpp"

#include "battle/roster.hpp"
#include "battle/troop_reader.hpp"
#include "input/quantities.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

using KindAndWord = std::pair<std::string, std::string>;

std::string kind_under(const std::string& key) {
    return key == "armour" ? "armor" : key == "kind" ? "terrain" : key;
}

bool defines(const Node* words, const KindAndWord& wanted) {
    Names spellings = singulars_of(wanted.second);
    spellings.push_back(wanted.second);
    return words != nullptr && std::ranges::any_of(words->items, [&](const Node& kind) {
               return kind_under(kind.folded_key) == wanted.first &&
                      std::ranges::any_of(spellings, [&](const std::string& word) {
                          return kind.find(word) != nullptr;
                      });
           });
}

void gather_unknown(const Node& node, const Vocabulary& vocabulary,
                    std::set<KindAndWord>& unknown) {
    for (const Node& item : node.items) {
        const int index = vocabulary.kinds.index_of_folded(kind_under(item.folded_key));
        const bool holds_words =
            !item.is_map() && std::ranges::all_of(item.as_list(), &Node::is_scalar);
        if (index >= 0 && holds_words) {
            for (const Node& word : read_words(item)) {
                if (vocabulary.kinds[index].find(word.text) < 0) {
                    unknown.emplace(vocabulary.kinds[index].name, word.text);
                }
            }
        } else if (item.folded_key != "stats" && item.folded_key != "orders") {
            gather_unknown(item, vocabulary, unknown);
        }
    }
}

}  // namespace

void borrow_ruleset_words(Node& document, const Vocabulary& vocabulary, const Library& library) {
    std::set<KindAndWord> unknown;
    for (const char* key : {"sides", "types", "field"}) {
        if (const Node* part = document.find(key)) {
            gather_unknown(*part, vocabulary, unknown);
        }
    }
    for (const Node& group :
         document.find("words") ? document.find("words")->as_map() : std::span<const Node>()) {
        const WordKind* kind = vocabulary.kinds.find(kind_under(group.folded_key));
        for (const Node& word : group.items) {
            const std::string model = word.text_of(word.find("like") ? "like" : "counts_as");
            if (kind != nullptr && !model.empty() && kind->find(model) < 0) {
                unknown.emplace(kind->name, model);
            }
        }
    }
    const auto is_defined = [&](const KindAndWord& word) {
        return defines(document.find("words"), word);
    };
    if (std::ranges::all_of(unknown, is_defined)) {
        return;
    }
    std::vector<Path> folders = library.ruleset_folders();
    if (const auto own = library.find_ruleset(document.text_of("ruleset"))) {
        folders.insert(folders.begin(), *own);
    }
    for (const Path& folder : folders) {
        Node heading;
        Diagnostics().attempt([&] { heading = load_yaml(folder / "ruleset.yaml"); });
        const Node* words = heading.find("words");
        if (std::ranges::any_of(unknown, [&](const KindAndWord& word) {
                return !is_defined(word) && defines(words, word);
            })) {
            Node roster = Node::map();
            roster.set("words", vocabulary.new_among(*words, library.name_of(folder)));
            absorb(document, roster);
        }
    }
}

}  // namespace muster
