// Orders that stand until they are changed, and what each unit knew when it was last asked.
#pragma once

#include "table/given_order.hpp"

namespace muster {

struct Standing {
    std::optional<GivenOrder> order;  // none if it follows the doctrine
    std::string quarry;               // the unit that the doctrine last sent it against
    bool is_engaged = false;
    bool has_broken = false;
    int enemies_seen = -1;  // until its first turn
};

// "Spearmen and Knights attack Raiders"
struct Instructions {
    Names whom;  // units and heroes, or single parts
    std::optional<GivenOrder> order;
    std::string told;
};

// Nothing if the words do not start with a name.
std::optional<Instructions> read_instructions(Words given, const Scenario& scenario);

class StandingOrders {
public:
    // Of a part, if it has its own, and otherwise of its unit. Null if there are none yet.
    const Standing* of(const Scenario& scenario, int row) const;
    Standing* of(const Scenario& scenario, int row);
    const std::map<std::string, Standing>& all() const { return by_name_; }

    // A unit's order ends those of its parts.
    Standing& give(const Scenario& scenario, const std::string& name,
                   std::optional<GivenOrder> order);
    void give(const Scenario& scenario, const Instructions& instructions);
    void cancel(const Scenario& scenario, const std::function<bool(int row)>& is_meant);
    // After rows have been added to the battle.
    void read_again(const Scenario& scenario);

    Node described() const;
    // An order that the rules no longer have is added to `lost`.
    void read(const Node& described, const Scenario& scenario, Names& lost);

private:
    std::map<std::string, Standing> by_name_;
};

const std::string& unit_name(const Scenario& scenario, int row);

}  // namespace muster
