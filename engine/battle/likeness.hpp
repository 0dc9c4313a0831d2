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

class Likeness {
public:
    Likeness(const Node& document, const Library& library);

    Resolved resolve(const Node& entry);
    // Copies the shipped types that were used, and their words, so that a save needs no roster.
    void keep_borrowed_in(Node& document) const;

private:
    struct Model {
        const Node* entry = nullptr;
        bool is_type = false;
        const Node* roster = nullptr;  // if it is shipped
    };

    void add(const Node* entries, bool is_type, const Node* roster = nullptr);
    const Model& find(const Node& like);

    const Library& library_;
    std::deque<Model> models_;
    std::unordered_map<std::string, std::vector<const Model*>> by_name_;
    std::optional<std::vector<Node>> shipped_;
    std::vector<const Model*> borrowed_;
    std::vector<const Node*> chain_;
};

}  // namespace muster
