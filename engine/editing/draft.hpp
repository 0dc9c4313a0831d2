// A battle file that is being edited, and so need not be sound.
#pragma once

#include "battle/likeness.hpp"

namespace muster {

// A side, or something that a side, the field or the file lists.
struct DraftEntry {
    enum class Kind { side, unit, hero, type, terrain, objective };

    bool is_troop() const { return kind == Kind::unit || kind == Kind::hero; }
    bool is_place() const { return kind == Kind::terrain || kind == Kind::objective; }
    std::string name() const { return node->text_of("name"); }

    Node* node = nullptr;
    Kind kind = Kind::side;
};

// Each side, followed by its units and heroes; then the types, the terrain and the objectives.
std::vector<DraftEntry> entries_of(Node& document);
// Within the limit, whatever is written.
int copies_in(const Node& entry);
// The same for an entry before and after an edit.
std::string identity_of(const Node& entry);

struct Draft {
    Draft(Node document, Path folder, const Library& library);

    // Reads the included files again.
    void bring();
    Likeness likeness() const { return {document, *library, &brought}; }
    // As far as it can be read.
    Vocabulary vocabulary() const;

    Node document;
    Path folder;
    const Library* library;
    Node brought;  // the words and types of its includes and its ruleset, less those that it
                   // overrides
};

}  // namespace muster
