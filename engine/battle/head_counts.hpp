// Head counts that are written as dice.
#pragma once

#include "input/node.hpp"

namespace muster {

// Has them rolled from this seed, unless the battle names its own.
void seed_head_counts(Node& document, std::uint64_t seed);

class HeadCounts {
public:
    explicit HeadCounts(const Node* seed);

    // Makes the entry's `count` a bare number. It depends on the seed, the dice and the entry's
    // name alone, so a change elsewhere in the battle leaves it as it was. True if it was dice.
    bool settle(Node& entry, bool is_type);
    // So that a save or a campaign rolls none of them again.
    void keep_in(Node& document) const;
    // A sentence, or nothing if no unit's count was rolled.
    std::string told() const;

private:
    struct Rolled {
        std::string name;
        std::string dice;
        double count = 0;
        bool is_type = false;
    };

    std::uint64_t seed_ = 0;
    std::vector<Rolled> rolled_;
};

}  // namespace muster
