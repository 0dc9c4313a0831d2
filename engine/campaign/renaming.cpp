#include "campaign/renaming.hpp"

#include <algorithm>

namespace muster {
namespace {

// What an item of the earlier map is called in the later one. Null if it has gone.
const Node* successor(const Node& item, const Node& earlier, const Node& later) {
    if (const Node* same = later.find(item.key)) {
        return same;
    }
    // Its place is after so many that both have, and so many like it that only one has.
    const auto place = [&](const Node& one, const Node& own, const Node& other) {
        std::pair<int, int> before;
        for (const Node* each = own.items.data(); each != &one; ++each) {
            before = other.find(each->key) != nullptr ? std::pair(before.first + 1, 0)
                     : each->text == item.text        ? std::pair(before.first, before.second + 1)
                                                      : before;
        }
        return before;
    };
    const auto found = std::ranges::find_if(later.items, [&](const Node& heir) {
        return heir.text == item.text && earlier.find(heir.key) == nullptr &&
               place(heir, later, earlier) == place(item, earlier, later);
    });
    return found == later.items.end() ? nullptr : &*found;
}

void note_former(Names& names, const Node& then, const Node& now) {
    if (then.folded_key != now.folded_key && find_key(names, then.key) < 0) {
        names.push_back(then.key);
    }
}

}  // namespace

Node roll_of(const Node& sides) {
    Node roll = Node::map();
    for (const Node& side : sides.as_list()) {
        Node& faction = roll.branch(trim(side.text_of("name")));
        for (const char* key : {"units", "heroes"}) {
            for (const Node& entry :
                 side.find(key) ? side.find(key)->as_list() : std::span<Node>()) {
                const std::string count = entry.text_of("count");
                if (entry.is_map()) {
                    faction.set(trim(entry.text_of("name")), Node::scalar(key[0] == 'h'   ? "hero"
                                                                          : count.empty() ? "unit"
                                                                                          : count));
                }
            }
        }
    }
    return roll;
}

FormerNames former_names(const std::vector<const Node*>& rolls) {
    FormerNames former;
    for (std::size_t first = 0; first + 1 < rolls.size(); ++first) {
        for (const Node& faction : rolls[first]->as_map()) {
            std::vector<const Node*> line{&faction};
            for (std::size_t next = first + 1; next < rolls.size() && line.back(); ++next) {
                line.push_back(successor(*line.back(), *rolls[next - 1], *rolls[next]));
            }
            if (line.back() == nullptr) {
                continue;
            }
            note_former(former.factions[line.back()->folded_key], faction, *line.back());
            for (const Node& unit : faction.as_map()) {
                const Node* heir = &unit;
                for (std::size_t next = 1; next < line.size() && heir != nullptr; ++next) {
                    heir = successor(*heir, *line[next - 1], *line[next]);
                }
                if (heir != nullptr) {
                    note_former(former.units[{line.back()->folded_key, heir->folded_key}], unit,
                                *heir);
                }
            }
        }
    }
    return former;
}

}  // namespace muster
