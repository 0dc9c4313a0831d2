// Reads a map key by key, collecting errors, and then reports the keys that nobody asked for.
#pragma once

#include "input/node.hpp"

namespace muster {

// A file's `kind`, or what its keys suggest if it states none.
std::string kind_of(const Node& document);

class Fields {
public:
    // `what` names the map in messages, as in "a unit".
    Fields(const Node& node, std::string what, Diagnostics& problems);

    // Null if the key is missing.
    const Node* find(std::string_view key);
    const Node* require(std::string_view key);

    // Calls `use` with the value if the key is there, and collects its errors.
    template <class Use>
    void with(std::string_view key, const Use& use) {
        if (const Node* value = find(key)) {
            problems_.attempt([&] { use(*value); });
        }
    }

    template <class Use>
    void each_item(std::string_view key, const Use& use) {
        with(key, [&](const Node& list) { each(list.as_list(), use); });
    }

    template <class Use>
    void each_entry(std::string_view key, const Use& use) {
        with(key, [&](const Node& map) { each(map.as_map(), use); });
    }

    std::string text(std::string_view key, std::string otherwise = {});
    std::string name(std::string_view key);  // required
    double number(std::string_view key, double otherwise, Range range = {});
    bool flag(std::string_view key, bool otherwise = false);
    // An index into `choices`, the first being the default.
    int choice(std::string_view key, const Names& choices);
    Names texts(std::string_view key);

    // Checks `muster` and `kind`, which open every file.
    void expect_format(std::string_view kind);
    std::vector<const Node*> unread() const;
    void reject_unread();

private:
    template <class Use>
    void each(std::span<const Node> nodes, const Use& use) {
        for (const Node& node : nodes) {
            problems_.attempt([&] { use(node); });
        }
    }

    const Node& node_;
    std::string what_;
    Diagnostics& problems_;
    Names asked_;
    std::vector<bool> read_;
};

}  // namespace muster
