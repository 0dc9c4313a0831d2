// The words that describe troops and ground, each with its neutral numbers.
#pragma once

#include "rules/library.hpp"
#include "rules/ruleset.hpp"

namespace muster {

// Who last defined a word. A ruleset changes none of a battle's, and a usual name gives way wholly.
enum class WordSource { main, usual, ruleset, battle };

// Weapons, for one. The first word is the default.
struct WordKind {
    std::string name;
    Names numbers;
    Names words;
    std::vector<std::vector<double>> values;  // by word, then by number
    std::vector<WordSource> sources;
    std::vector<int> counts_as;  // another word, or -1

    double number(int word, std::string_view which) const;
    // Whether a unit has exactly one word of this kind.
    bool describes_troops() const { return name != "traits" && name != "terrain"; }
    // Without the usual names.
    Names main_words() const;
    // It may be plural. -1 if there is none.
    int find(std::string_view word) const;
    int require(const Node& word, std::string_view what = {}) const;
    // The word itself if it is known, and otherwise the first known one that it counts as, or the
    // last.
    int as_known(int word, const std::function<bool(const std::string&)>& is_known) const;
};

struct Vocabulary {
    Named<WordKind> kinds;

    static Vocabulary shipped(const Library& library);
    // A file's own `words`.
    void add(const Node& words, Diagnostics& problems, WordSource source = WordSource::battle);
    const WordKind& kind(std::string_view name) const { return kinds[kinds.index_of(name)]; }
    // Those of a ruleset's `words` that this lacks, each marked as the ruleset's.
    Node new_among(Node words, const std::string& ruleset) const;
};

// Turns the key `armour` into `armor`.
void respell_armor(Node& map);

}  // namespace muster
