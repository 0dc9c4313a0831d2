// A list's own headings, and the keys of a troop type that they stand for.
#pragma once

#include "input/node.hpp"

#include <unordered_map>

namespace muster {

class Columns {
public:
    // `map` is {THEIRS: OURS}, or null for a list whose headings are ours. A heading with a dot is
    // a stat of one of `rulesets`; or of any, if there is no map and the list is a spreadsheet.
    Columns(Node map, Names rulesets, bool is_spreadsheet);

    std::string heading_of_names() const;
    // Throws if the headings cannot be read, and shows a map to start from.
    void check(const std::vector<Node>& headings, const Location& file);
    // A record's cells under our keys. Those that nothing reads have none.
    Node translate(const Node& record);
    std::optional<Diagnostic> warning(const Location& file) const;

private:
    struct Use {
        const Node* entry = nullptr;  // of the map
        bool is_ours = false;
    };

    bool is_ours(const std::string& heading) const;
    const Use& use_of(const Node& cell);
    [[noreturn]] void refuse(const Node& cell) const;
    bool fills(std::string_view key) const;
    static std::string starter(const Names& headings);
    std::string unused_part(const std::string& path) const;

    Node map_;
    Names rulesets_;
    bool is_spreadsheet_;
    std::string starter_;
    std::unordered_map<std::string, Use> uses_;  // by heading
    Names unused_;
};

// What a column may be read as, besides a system's own number.
extern const Names type_keys;
// For a value that is the user's own remark.
bool is_remark(std::string_view key);
bool is_stat(std::string_view key);
// Each is a whole map, or THEIRS=OURS with commas between. Null if there are none.
Node columns_of_flags(const Names& flags);

}  // namespace muster
