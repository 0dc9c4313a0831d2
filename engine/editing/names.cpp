#include "editing/consequences.hpp"

#include "input/edits.hpp"

#include <algorithm>
#include <map>

namespace muster {
namespace {

// What a name can mean: one of an entry's copies, or all of them.
struct Bearer {
    DraftEntry entry;
    int copy = 0;
};

enum class Naming { troop, place, either };

int copies_of(const DraftEntry& entry) {
    return entry.is_troop() ? copies_in(*entry.node) : 1;
}

// Empty for a copy that there is not.
std::string name_borne(const DraftEntry& entry, int copy) {
    if (entry.kind == DraftEntry::Kind::terrain && entry.name().empty()) {
        return "the " + entry.node->text_of("kind");
    }
    const int copies = copies_of(entry);
    return copy > copies              ? ""
           : copy == 0 || copies == 1 ? entry.name()
                                      : fmt::format("{} {}", entry.name(), copy);
}

// Finds names as the battle's reader does.
class NameBook {
public:
    explicit NameBook(Node& document) {
        std::vector<Bearer> groups;
        for (const DraftEntry& entry : entries_of(document)) {
            entries_.emplace(identity_of(*entry.node), entry);
            const int copies = copies_of(entry);
            for (int copy = 1; (entry.is_troop() || entry.is_place()) && copy <= copies &&
                               bearers.size() <= limits::units + limits::places;
                 ++copy) {
                bearers.push_back({entry, copies > 1 ? copy : 0});
            }
            if (copies > 1) {
                groups.push_back({entry});
            }
        }
        bearers.insert(bearers.end(), groups.begin(), groups.end());
        for (const Bearer& bearer : bearers) {
            const std::string name = name_borne(bearer.entry, bearer.copy);
            (bearer.entry.is_place() ? places_ : troops_).emplace(fold_key(name), bearer);
            if (bearer.entry.is_troop()) {
                exact_troops_.emplace(fold_name(name), bearer);
            }
        }
    }

    const Bearer* find(const std::string& name, Naming naming) const {
        const auto in = [](const auto& map, const std::string& key) {
            return map.contains(key) ? &map.at(key) : nullptr;
        };
        const Bearer* found = naming != Naming::troop ? in(places_, fold_key(name)) : nullptr;
        if (found == nullptr && naming != Naming::place) {
            found = in(exact_troops_, fold_name(name));
            found = found != nullptr ? found : in(troops_, fold_key(name));
        }
        return found;
    }

    bool means(const std::string& name, Naming naming, const DraftEntry& entry) const {
        const Bearer* bearer = find(name, naming);
        return bearer != nullptr && bearer->entry.node == entry.node;
    }

    // This book's entry for one of another's, or null.
    const DraftEntry* same_as(const DraftEntry& other) const {
        const auto found = entries_.find(identity_of(*other.node));
        return found != entries_.end() && found->second.kind == other.kind ? &found->second
                                                                           : nullptr;
    }

    std::vector<Bearer> bearers;

private:
    std::map<std::string, DraftEntry> entries_;
    std::map<std::string, Bearer> places_;
    std::map<std::string, Bearer> troops_;
    std::map<std::string, Bearer> exact_troops_;
};

class NameFollower {
public:
    NameFollower(Node& before, Node& after) : document_(after), was_(before), is_(after) {}

    Names follow() {
        refuse_a_shared_name();
        for (const DraftEntry& entry : entries_of(document_)) {
            follow_orders(entry);
            if (entry.is_troop()) {
                follow_link(entry, "inside", "is no longer inside");
                follow_link(entry, "with", "no longer fights beside");
                follow_link(entry, "leads", "no longer leads");
            } else if (Node* wins = entry.node->find("wins")) {
                follow_goal(entry, *wins);
            }
        }
        follow_key(document_, "without", Naming::either);
        return std::move(effects_);
    }

private:
    void refuse_a_shared_name() const {
        std::map<std::string, bool> is_new;
        for (const auto& [entry, copy] : is_.bearers) {
            const DraftEntry* old = was_.same_as(entry);
            const std::string name = name_borne(entry, copy);
            const bool has_changed = old == nullptr || name_borne(*old, copy) != name;
            if (has_changed && name.empty()) {
                throw Fault("this needs a name");
            }
            const auto [first, is_first] = is_new.emplace(fold_name(name), has_changed);
            if (!is_first && (has_changed || first->second) && !entry.name().empty()) {
                throw Fault("the name {} is taken", in_quotes(name));
            }
        }
    }

    // Returns those that have gone. The key goes with the last of them.
    Names follow_key(Node& map, const char* key, Naming naming) {
        Names gone;
        const std::span<Node> names = items_under(&map, key);
        for (Node& name : names) {
            const Bearer* meant = name.is_scalar() ? was_.find(name.text, naming) : nullptr;
            const DraftEntry* entry = meant != nullptr ? is_.same_as(meant->entry) : nullptr;
            const std::string now = entry != nullptr ? name_borne(*entry, meant->copy) : "";
            if (meant != nullptr && now.empty()) {
                gone.push_back(name.text);
                name = {};
            } else if (meant != nullptr && (now != name_borne(meant->entry, meant->copy) ||
                                            !is_.means(name.text, naming, *entry))) {
                name.text = now;
            }
        }
        if (!gone.empty() && gone.size() == names.size()) {
            // A lone name was cleared with its key.
            std::erase_if(map.items, [&](const Node& item) {
                return &item == names.data() || item.items.data() == names.data();
            });
        } else if (!gone.empty()) {
            std::erase_if(map.find(key)->items, std::mem_fn(&Node::is_null));
        }
        return gone;
    }

    void follow_link(const DraftEntry& troop, const char* key, const char* verb) {
        const Names gone = follow_key(*troop.node, key, Naming::troop);
        if (gone.empty()) {
            return;
        }
        effects_.push_back(fmt::format("{} {} {}.", troop.name(), verb, list_in_words(gone)));
        const DraftEntry& host = was_.find(gone[0], Naming::troop)->entry;
        const bool is_adrift = std::ranges::none_of(
            std::array{"at", "inside", "with", "leads"},
            [&](const char* link) { return troop.node->find(link) != nullptr; });
        for (const char* placing : {"at", "facing"}) {
            if (const Node* its = host.node->find(placing);
                its != nullptr && is_adrift && is_.same_as(host) == nullptr) {
                troop.node->set(placing, *its);
            }
        }
    }

    void follow_orders(const DraftEntry& owner) {
        std::vector<Node> spent;
        const std::span<Node> orders = items_under(owner.node, "orders");
        for (Node& order : orders) {
            bool is_spent = false;
            for (const auto& [key, naming] :
                 {std::pair("target", Naming::troop), std::pair("to", Naming::either)}) {
                const bool is_a_point = naming == Naming::either && order.find(key) != nullptr &&
                                        order.find(key)->is_list();
                const Names gone = is_a_point ? Names() : follow_key(order, key, naming);
                if (!gone.empty() && !is_spent) {
                    is_spent = order.find(key) == nullptr;
                    effects_.push_back(fmt::format(
                        "The order \"{}\" of {} {} {}.", order.text_of("do"), owner.name(),
                        is_spent ? "is dropped, as it is about" : "no longer names",
                        list_in_words(gone)));
                }
            }
            if (is_spent) {
                spent.insert(spent.begin(),
                             Node::of_number(static_cast<double>(&order - orders.data())));
            }
        }
        for (const Node& index : spent) {
            remove_at(*owner.node, std::array{Node::of_text("orders"), index});
        }
    }

    void follow_goal(const DraftEntry& side, Node& wins) {
        for (const auto& [key, verb] :
             {std::pair("hold", "holding"), std::pair("take", "taking")}) {
            if (const Names gone = follow_key(wins, key, Naming::place); !gone.empty()) {
                effects_.push_back(
                    fmt::format("{} can no longer win by {} {}.", side.name(), verb, gone[0]));
                return side.node->erase("wins");
            }
        }
    }

    Node& document_;
    NameBook was_;
    NameBook is_;
    Names effects_;
};

}  // namespace

Names follow_names(Draft& before, Draft& after) {
    return NameFollower(before.document, after.document).follow();
}

std::set<std::string> names_taken(Node& document) {
    std::set<std::string> names;
    for (const auto& [entry, copy] : NameBook(document).bearers) {
        names.insert(fold_name(name_borne(entry, copy)));
    }
    return names;
}

}  // namespace muster
