#include "world/state.hpp"

namespace muster {

const Names& status_names() {
    static const Names names{"fighting", "routed", "destroyed", "waiting", "spare", "withdrawn"};
    return names;
}

const Names& aspect_names() {
    static const Names names{"front", "left", "right", "rear"};
    return names;
}

Named<Slot> builtin_slots() {
    using enum Slot::Change;
    constexpr Type number = Type::number;
    constexpr Type flag = Type::boolean;
    constexpr Type unit = Type::unit;
    Named<Slot> slots;
    const auto add = [&](const char* name, Type type, Slot::Change change,
                         Owner owner = Owner::unit) { slots.add({name, type, owner, change}); };
    add("count", number, by_engine);
    add("standing", number, by_engine);
    add("wounded", number, by_engine);
    add("dead", number, by_engine);
    add("status", Type::word, by_engine);
    add("fighting", flag, by_engine);
    add("routed", flag, by_engine);
    add("troops", flag, never);
    add("hero", flag, never);
    add("parts", number, never);
    add("whole", unit, never);
    add("side", unit, never);
    add("leader", unit, by_rules);
    add("engine.commander", unit, by_engine);
    add("with", unit, by_engine);
    add("inside", unit, by_rules);
    add("order", Type::word, by_rules);
    add("aim", unit, by_rules);
    add("destination", unit, by_rules);
    add("x", number, by_engine);
    add("y", number, by_engine);
    add("facing_x", number, by_rules);
    add("facing_y", number, by_rules);
    add("moved", number, by_engine);
    add("hidden", flag, by_rules);
    add("placed", flag, never);
    add("terrain", unit, by_engine);
    add("enemy", unit, never, Owner::side);
    add("general", unit, by_engine, Owner::side);
    add("goal", unit, never, Owner::side);
    add("holds_goal", flag, never, Owner::side);
    add("width", number, never, Owner::place);
    add("depth", number, by_engine);
    add("grade", number, never, Owner::place);
    add("objective", flag, never, Owner::place);
    add("holder", unit, by_rules, Owner::place);
    add("battle.round", number, by_engine, Owner::battle);
    add("battle.seconds", number, by_engine, Owner::battle);
    add("battle.gap", number, never, Owner::battle);
    add("battle.day", number, by_engine, Owner::battle);
    add("engine.idle", number, by_engine, Owner::battle);
    add("engine.lost", number, by_engine, Owner::side);
    add("engine.hand", number, never, Owner::side);
    add("engine.seniority", number, never);
    add("engine.withdrawn", flag, by_engine);
    add("engine.aloft", flag, by_engine);
    add("engine.front", number, by_engine);
    add("engine.ensign", unit, by_engine);
    add("engine.place", number, by_engine);
    add("engine.columns", number, by_engine);
    add("engine.lines", number, by_engine);
    add("engine.apart", flag, by_engine);
    slots[slot::status].domain = status_names();
    return slots;
}

}  // namespace muster
