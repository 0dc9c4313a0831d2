// The words that describe troops and ground, each with its neutral numbers.
#pragma once

#include "rules/library.hpp"
#include "rules/ruleset.hpp"

namespace muster {

// Weapons, for one. The first word is the default.
struct WordKind {
    std::string name;
    Names numbers;
    Names words;
    std::vector<std::vector<double>> values;  // by word, then by number

    double number(int word, std::string_view which) const;
    // Whether a unit has exactly one word of this kind.
    bool describes_troops() const { return name != "traits" && name != "terrain"; }
};

struct Vocabulary {
    Named<WordKind> kinds;

    static Vocabulary shipped(const Library& library);
    // A file's own `words`.
    void add(const Node& words, Diagnostics& problems);
    const WordKind& kind(std::string_view name) const { return kinds[kinds.index_of(name)]; }
};

// Turns the key `armour` into `armor`.
void respell_armor(Node& map);

}  // namespace muster
