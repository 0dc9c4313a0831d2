// Resolves `like`: a unit takes what it does not say from another unit or a troop type.
#pragma once

#include "battle/battle.hpp"

#include <deque>

namespace muster {

struct Resolved {
    Node entry;
    std::vector<Stat> stats;
};

std::vector<Stat> read_stats(const Node* stats, double stated_for);

// Takes out what tells one unit from another, and is not handed on.
void erase_personal_keys(Node& entry, bool is_type);

class Likeness {
public:
    // `brought` has the types of the files that the document includes, if it has not taken them in.
    Likeness(const Node& document, const Library& library, const Node* brought = nullptr);

    Resolved resolve(const Node& entry);
    // What it takes from its model, before its own keys.
    Resolved inherited_by(const Node& entry);
    // Its model, that one's model, and so on, as far as they can be found.
    std::vector<const Node*> models_of(const Node& entry);
    // Spelt exactly so; or null.
    const Node* type_named(const std::string& name);
    // Copies the shipped types that were used, and their words, so that a save needs no roster.
    void keep_borrowed_in(Node& document) const;

private:
    struct Model {
        const Node* entry = nullptr;
        bool is_type = false;
        const Node* roster = nullptr;  // if it is shipped
    };

    void add(const Node* entries, bool is_type, const Node* roster = nullptr);
    void add_shipped();
    const Model& find(const Node& like);

    const Library& library_;
    std::deque<Model> models_;
    std::unordered_map<std::string, std::vector<const Model*>> by_name_;
    std::optional<std::vector<Node>> shipped_;
    std::vector<const Model*> borrowed_;
    std::vector<const Node*> chain_;
};

}  // namespace muster
