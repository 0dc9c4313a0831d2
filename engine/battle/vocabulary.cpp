#include "battle/vocabulary.hpp"

#include "input/quantities.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

double read_number(const Node& node) {
    static const Names lengths{"range", "reach", "area", "height", "front", "depth"};
    const Range range{-limits::metres, limits::metres, false, node.folded_key == "range"};
    return find_key(lengths, node.key) >= 0 ? read_metres(node, range) : read_fraction(node, range);
}

// A new word takes up the ground of the first that takes up any, unless it says otherwise.
std::vector<double> numbers_of_a_new_word(const WordKind& kind) {
    std::vector<double> numbers(kind.numbers.size());
    for (const char* extent : {"front", "depth"}) {
        const int index = find_key(kind.numbers, extent);
        for (std::size_t word = 0; index >= 0 && numbers[index] == 0 && word < kind.words.size();
             ++word) {
            numbers[index] = kind.values[word][index];
        }
    }
    return numbers;
}

// The usual names for a word follow it, in the numbers that they share.
void set_numbers(WordKind& kind, int word, std::vector<double> numbers) {
    for (int other = word + 1; other < std::ssize(kind.words); ++other) {
        if (kind.sources[other] == WordSource::usual && kind.counts_as[other] == word) {
            std::vector<double> own = kind.values[other];
            for (std::size_t which = 0; which < own.size(); ++which) {
                own[which] = own[which] == kind.values[word][which] ? numbers[which] : own[which];
            }
            set_numbers(kind, other, std::move(own));
        }
    }
    kind.values[word] = std::move(numbers);
}

void add_word(WordKind& kind, const Node& given, WordSource source, Diagnostics& problems) {
    Fields fields(given, "a word", problems);
    source = fields.find("ruleset") != nullptr ? WordSource::ruleset : source;
    // The shipped file has no duplicates, and is read at every start.
    int index = source <= WordSource::usual ? -1 : find_key(kind.words, given.key);
    if (index >= 0 && kind.sources[index] > source) {
        return;
    }
    const bool is_new = index < 0 || kind.sources[index] == WordSource::usual;
    std::vector<double> numbers = is_new ? numbers_of_a_new_word(kind) : kind.values[index];
    int counts_as = is_new ? -1 : kind.counts_as[index];
    fields.with("counts_as",
                [&](const Node& word) { numbers = kind.values[counts_as = kind.require(word)]; });
    fields.with("like", [&](const Node& like) { numbers = kind.values[kind.require(like)]; });
    for (std::size_t which = 0; which < numbers.size(); ++which) {
        fields.with(kind.numbers[which],
                    [&](const Node& node) { numbers[which] = read_number(node); });
    }
    fields.reject_unread();
    if (index < 0) {
        index = static_cast<int>(kind.words.size());
        if (index - std::ranges::count(kind.sources, WordSource::usual) >=
            long{limits::words_of_a_kind}) {
            fail(given.key_where, "there are more than {} words of one kind",
                 limits::words_of_a_kind);
        }
        kind.words.push_back(Node::scalar(given.key, given.key_where).as_name());
        kind.values.emplace_back();
        kind.sources.emplace_back();
        kind.counts_as.emplace_back();
    } else if (is_new) {
        kind.words[index] = Node::scalar(given.key, given.key_where).as_name();
    }
    set_numbers(kind, index, std::move(numbers));
    kind.sources[index] = source;
    kind.counts_as[index] = counts_as;
}

}  // namespace

double WordKind::number(int word, std::string_view which) const {
    const int index = find_key(numbers, which);
    return index < 0 ? 0 : values[word][index];
}

Names WordKind::main_words() const {
    Names main;
    for (std::size_t word = 0; word < words.size(); ++word) {
        if (sources[word] != WordSource::usual) {
            main.push_back(words[word]);
        }
    }
    return main;
}

int WordKind::find(std::string_view word) const {
    int index = find_key(words, word);
    for (const std::string& singular : index < 0 ? singulars_of(word) : Names()) {
        index = index < 0 ? find_key(words, singular) : index;
    }
    return index;
}

int WordKind::require(const Node& word, std::string_view what) const {
    if (const int index = word.is_scalar() ? find(word.text) : -1; index >= 0) {
        return index;
    }
    const bool is_a_slip = word.is_scalar() && unknown("", word.text, words).ends_with('?');
    return word.as_choice(is_a_slip ? words : main_words(), what.empty() ? name : what);
}

int WordKind::as_known(int word, const std::function<bool(const std::string&)>& is_known) const {
    for (std::size_t links = 0;
         links < limits::chain_depth && counts_as[word] >= 0 && !is_known(fold_key(words[word]));
         ++links) {
        word = counts_as[word];
    }
    return word;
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
    vocabulary.add(words, problems, WordSource::main);
    vocabulary.add(*file.find("usual"), problems, WordSource::usual);
    problems.throw_errors();
    return vocabulary;
}

void Vocabulary::add(const Node& words, Diagnostics& problems, WordSource source) {
    Node respelled = words;
    respell_armor(respelled);
    for (const Node& group : respelled.as_map()) {
        problems.attempt([&] {
            WordKind& kind = kinds[kinds.require(group.key, "kind of word", group.key_where)];
            for (const Node& word : group.as_map()) {
                problems.attempt([&] { add_word(kind, word, source, problems); });
            }
        });
    }
}

Node Vocabulary::new_among(Node words, const std::string& ruleset) const {
    respell_armor(words);
    Node fresh = Node::map(words.where);
    for (const Node& group : words.as_map()) {
        const WordKind& known = kinds[kinds.require(group.key, "kind of word", group.key_where)];
        for (Node word : group.as_map()) {
            if (find_key(known.words, word.key) < 0) {
                word.set("ruleset", Node::of_text(ruleset));
                fresh.branch(group.key).set(word.key, word);
            }
        }
    }
    return fresh;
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
