// A rule system, with everything that it extends merged in.
#pragma once

#include "formula/values.hpp"
#include "rules/plugin.hpp"
#include "rules/steps.hpp"

#include <set>

namespace muster {

// Things in the order written, found by a name in any spelling.
template <class T>
class Named {
public:
    // False if the name is taken.
    bool add(T item) {
        const bool fresh = index_.emplace(fold_key(item.name), items_.size()).second;
        if (fresh) {
            items_.push_back(std::move(item));
        }
        return fresh;
    }

    int index_of_folded(const std::string& key) const {
        const auto found = index_.find(key);
        return found == index_.end() ? -1 : found->second;
    }

    int index_of(std::string_view name) const { return index_of_folded(fold_key(name)); }

    const T* find(std::string_view name) const {
        const int index = index_of(name);
        return index < 0 ? nullptr : &items_[index];
    }

    int require(std::string_view name, std::string_view what, const Location& where) const {
        const int index = index_of(name);
        if (index < 0) {
            fail(where, unknown(what, name, names()));
        }
        return index;
    }

    Names names() const {
        Names all;
        for (const T& item : items_) {
            all.push_back(item.name);
        }
        return all;
    }

    const T& operator[](int index) const { return items_[index]; }
    T& operator[](int index) { return items_[index]; }
    int size() const { return static_cast<int>(items_.size()); }
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }

private:
    std::vector<T> items_;
    std::unordered_map<std::string, int> index_;
};

// The formula that each layer gives, if any, from the root ruleset down.
using LayeredFormula = std::vector<Formula>;
const Formula& topmost(const LayeredFormula& layers);

struct Option {
    std::string name;
    Origin origin;
    Type type = Type::number;
    Node value;
    Names values;
    Range range;
    bool is_chosen = false;  // by a battle or a flag

    void set(const Node& given);
};

enum class Match { floor, nearest, exact };

struct Table {
    std::string name;
    Origin origin;
    Match match = Match::floor;
    Names columns;
    std::vector<Node> rows;  // each a list of cells, under its key
};

struct Deck {
    std::string name;
    Origin origin;
    Names cards;
    std::vector<int> counts;
};

struct Term {
    std::string name;
    Origin origin;
    Names parameters;
    LayeredFormula value;
};

enum class Owner { unit, hero, side, place, battle };
const Names& owner_names();

struct Attribute {
    std::string name;
    Origin origin;
    Owner owner = Owner::unit;
    Type type = Type::number;
    LayeredFormula value;
    Names values;
    Range range;
    Formula when_stated;
    Formula sheet;
    bool state = false;
    bool bookkeeping = false;  // no part of the game, and so never shown
    bool harm = false;
    bool tally = false;  // shown with the results
    bool in_metres = false;
    Node adds;     // the attribute that takes the 1 of a stated 4+1
    Node as_dice;  // and the one that takes the whole of a stated 4d10+1
    bool lasting = false;
    bool adds_up = false;  // over the parts of a unit, when it lasts
};

struct Modifier {
    std::string name;
    Origin origin;
    Formula when;
    Formula add;
};

struct ModifierGroup {
    std::string name;
    std::vector<Modifier> modifiers;
};

struct Splitting {
    Formula at;
    Formula spare;
    bool equal = false;
};

struct TerrainRule {
    std::string name;
    std::optional<double> pace;
    bool climb = false;
};

struct Pipeline {
    std::string name;  // empty for an order's only phase
    std::vector<Step> steps;
    Origin origin;
    std::vector<Parameter> takes;
    std::vector<Parameter> gives;
};

struct Order {
    std::string name;
    Origin origin;
    Formula target;
    Formula to;
    Formula possible;
    std::vector<Assignment> with;
    std::vector<Pipeline> phases;
    std::string answers;  // a question, which is all that the doctrine gives it for
};

struct DoctrineLine {
    std::string id;
    Origin origin;
    Node order;
    Formula when;
    Formula target;
    Formula to;
    std::vector<Assignment> with;
};

struct NoteRule {
    std::string kind;
    Origin origin;
    Owner of = Owner::unit;
    Formula when;
    std::string text;
};

struct Chart {
    struct Axis {
        std::string label;
        std::vector<Node> values;
    };

    std::string name;
    Origin origin;
    Axis rows;
    Axis columns;
    Formula value;
};

// A module of another system, whose names are kept apart as LENDER.NAME.
struct Loan {
    int slot = 0;
    std::string lender;
    int layer = 0;
    Location where;  // of the `use`
    Location module;
    const Plugin* plugin = nullptr;
    int last_to_give_way = 0;  // among the layers; a house rule's steps go with what it borrows
};

struct Ruleset {
    std::string name;
    std::string title;
    std::string version;
    std::string about;
    std::string credit;
    Location where;
    Names layers;  // from the root ruleset to this one
    bool abstract = false;
    bool is_house_rule = false;  // extends a ruleset that can be played
    bool fair = true;
    double square = 0;
    Node dice_variant;
    // Its name if it is installed, and otherwise its whole text, to be kept in a save.
    Node portable;
    // Differs if anything but the wording of the rules does.
    std::uint64_t fingerprint = 0;
    std::vector<std::shared_ptr<const Plugin>> plugins;
    std::vector<Loan> loans;
    // The save or campaign that holds its house rule, if one does.
    std::shared_ptr<const std::string> stored_in;
    std::vector<Diagnostic> warnings;

    std::vector<Node> words;  // of each layer that has any
    std::set<std::string>
        known_words;  // folded: the keys of its tables, and the words in its formulas
    Named<Option> options;
    Named<Table> tables;
    Named<Deck> decks;
    Named<Term> terms;
    Named<Attribute> attributes;
    Named<ModifierGroup> modifiers;
    Splitting split;
    Named<TerrainRule> terrain;
    Named<Order> orders;
    std::vector<DoctrineLine> doctrine;
    Named<Pipeline> pipelines;
    std::vector<NoteRule> notes;
    Named<Chart> charts;
    Names rulings;

    // Sets each option in a map. With a lender, they are those of what it has lent.
    void set_options(const Node& given, const std::string& lender = {});
    // Each as GROUP.NAME.
    Names modifier_names() const;
    const Loan* loan_from(std::string_view lender) const;

    // What comes before a name that is written there. A borrowed module sees only its own names.
    std::string namespace_at(const Location& place) const;
    template <class T>
    int find(const Named<T>& all, const std::string& folded, const Location& place) const {
        return all.index_of_folded(loans.empty() ? folded : fold_key(namespace_at(place)) + folded);
    }
    template <class T>
    int require(const Named<T>& all, const std::string& wanted, std::string_view what,
                const Location& place) const {
        return all.require(namespace_at(place) + wanted, what, place);
    }
};

const Names& standard_orders();

}  // namespace muster
