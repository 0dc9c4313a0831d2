// Carries what is stated for one ruleset across to another: the words that the numbers imply, and
// a creature's hurt.
#pragma once

#include "compile/health.hpp"

#include <mutex>

namespace muster {

// It remembers its answers, and any thread may ask.
class Carrier {
public:
    // `others` are rulesets that the library may not know, each as a path or written out.
    explicit Carrier(const Library& library, std::vector<Node> others = {});

    // Completes each troop for these rules, and says by troop what it brought.
    std::vector<Carried> carry(Battle& battle, const Ruleset& rules);

private:
    std::span<const Node> usual_types();
    // Null if it cannot be loaded.
    const Ruleset* ruleset_named(const std::string& name, const Battle& battle);
    bool is_in_use(const std::string& name, const Ruleset& rules, const Battle& battle);
    const Ruleset* source_of_numbers(const Troop& troop, const Ruleset& rules,
                                     const Battle& battle);
    Carried carry_words(Troop& troop, const Ruleset& rules, const Battle& battle);
    const Health& health_under(const Ruleset& rules, Troop troop, const Battle& battle);
    void carry_hurt(Troop& troop, const Ruleset& rules, const Battle& battle, Carried& carried);

    Library library_;
    std::vector<Node> others_;
    Node shipped_;
    std::mutex mutex_;
    std::map<std::string, std::optional<Ruleset>> rulesets_;
    std::map<std::string, Carried> inferred_;
    std::map<std::string, Health> healths_;
};

}  // namespace muster
