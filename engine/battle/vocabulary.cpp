#include "battle/vocabulary.hpp"

#include "input/yaml.hpp"

namespace muster {
namespace {

void add_word(WordKind& kind, const Node& given, Diagnostics& problems) {
    Fields fields(given, "a word", problems);
    const int old = find_key(kind.words, given.key);
    std::vector<double> numbers =
        old >= 0 ? kind.values[old] : std::vector<double>(kind.numbers.size());
    // A new word takes up the ground of the first that takes up any, unless it says otherwise.
    for (const char* extent : {"front", "depth"}) {
        const int index = find_key(kind.numbers, extent);
        for (std::size_t word = 0;
             old < 0 && index >= 0 && numbers[index] == 0 && word < kind.words.size(); ++word) {
            numbers[index] = kind.values[word][index];
        }
    }
    fields.with("like", [&](const Node& like) {
        numbers = kind.values[like.as_choice(kind.words, kind.name)];
    });
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] =
            fields.number(kind.numbers[index], numbers[index],
                          {-limits::metres, limits::metres, false, kind.numbers[index] == "range"});
    }
    fields.reject_unread();
    if (old >= 0) {
        kind.values[old] = std::move(numbers);
        return;
    }
    if (kind.words.size() >= limits::words_of_a_kind) {
        fail(given.key_where, "there are more than {} words of one kind", limits::words_of_a_kind);
    }
    kind.words.push_back(Node::scalar(given.key, given.key_where).as_name());
    kind.values.push_back(std::move(numbers));
}

}  // namespace

double WordKind::number(int word, std::string_view which) const {
    const int index = find_key(numbers, which);
    return index < 0 ? 0 : values[word][index];
}

Vocabulary Vocabulary::shipped(const Library& library) {
    const Node file = load_yaml(library.share() / "rulesets/vocabulary.yaml");
    const Node& words = *file.find("words");
    Vocabulary vocabulary;
    for (const Node& kind : words.items) {
        Names numbers;
        for (const Node& number : kind.items.front().items) {
            numbers.push_back(number.key);
        }
        vocabulary.kinds.add({kind.key, numbers});
    }
    Diagnostics problems;
    vocabulary.add(words, problems);
    problems.throw_errors();
    return vocabulary;
}

void Vocabulary::add(const Node& words, Diagnostics& problems) {
    Node respelled = words;
    respell_armor(respelled);
    for (const Node& group : respelled.as_map()) {
        problems.attempt([&] {
            WordKind& kind = kinds[kinds.require(group.key, "kind of word", group.key_where)];
            for (const Node& word : group.as_map()) {
                problems.attempt([&] { add_word(kind, word, problems); });
            }
        });
    }
}

void respell_armor(Node& map) {
    if (Node* british = map.find("armour")) {
        if (map.find("armor") != nullptr) {
            fail(british->key_where, "duplicate key \"armour\"; \"armor\" is given too");
        }
        british->rename("armor");
    }
}

}  // namespace muster
