// The stages and functions that the Zoroaster ruleset calls: its attack roll, and its moves.
#include <muster/plugin.hpp>

#include "attack.hpp"
#include "formations.hpp"
#include "movement.hpp"

namespace zoroaster {
namespace {

using muster::Call;

void repeated(const Call& call) {
    const auto [dice, times] = call.inputs<muster::Dice, int>();
    muster::DiceParts parts = call.parts(dice);
    for (muster::DiceGroup& group : parts.groups) {
        group.count *= times;
    }
    call.give(call.dice(parts.groups, parts.bonus * times));
}

class Rules {
public:
    explicit Rules(const muster::Loader& load) : names_(load), attack_die_(load) {}

    void attack_roll(const Call& call) const { attack_die_.roll(call); }
    void mean_hits(const Call& call) const { attack_die_.mean_hits(call); }

    void form_up(const Call& call) const { zoroaster::form_up(field(call)); }

    void advance(const Call& call) const {
        const auto [unit, toward, allowance, may_wheel, flank, nearest, farthest] =
            call.inputs<Unit, Unit, double, bool, bool, int, int>();
        Goal goal = goal_of(call, toward);
        if (goal.kind == MUSTER_CONTACT && farthest > 0) {
            goal = {MUSTER_RANGE, toward, nearest, farthest};
        } else if (goal.kind == MUSTER_CONTACT && flank) {
            goal.kind = MUSTER_FLANK;
        }
        carry_out(call, unit, zoroaster::advance(field(call), unit, goal, allowance, may_wheel));
    }

    void charge(const Call& call) const {
        const auto [unit, target, allowance, may_wheel] = call.inputs<Unit, Unit, double, bool>();
        carry_out(call, unit, zoroaster::charge(field(call), unit, target, allowance, may_wheel));
    }

    void cross(const Call& call) const {
        const auto [unit, toward] = call.inputs<Unit, Unit>();
        const auto planned = crossing(field(call), unit, goal_of(call, toward));
        carry_out(call, unit, planned ? planned : crossing_ahead(field(call), unit));
    }

    void fall_back(const Call& call) const {
        const auto [unit, threat, allowance, in_flight] = call.inputs<Unit, Unit, double, bool>();
        carry_out(call, unit,
                  zoroaster::fall_back(field(call), unit, threat, allowance, in_flight));
    }

    void turn(const Call& call) const {
        const auto [unit, toward] = call.inputs<Unit, Unit>();
        if (toward != Unit::nobody) {
            const Field grid = field(call);
            grid.face(unit, grid.bearing(unit, toward));
        }
    }

    void squares(const Call& call) const {
        const auto [from, to] = call.inputs<Unit, Unit>();
        if (from != Unit::nobody && to != Unit::nobody) {
            const Field grid = field(call);
            call.give(squares_apart(grid.area_of(from), grid.area_of(to)));
        }
    }

    void touching(const Call& call) const {
        const auto [one, other] = call.inputs<Unit, Unit>();
        call.give(one != Unit::nobody && other != Unit::nobody &&
                  steps_apart(field(call).area_of(one), field(call).area_of(other)) == 1);
    }

    void faces(const Call& call) const {
        const auto [unit, toward] = call.inputs<Unit, Unit>();
        const Field grid = field(call);
        call.give(grid.bearing(unit, toward) == grid.pose_of(unit).heading);
    }

    void host(const Call& call) const {
        const auto [unit] = call.inputs<Unit>();
        call.give(field(call).host_of(unit));
    }

    void occupant(const Call& call) const {
        const auto [place] = call.inputs<Unit>();
        if (place != Unit::nobody) {
            const Field grid = field(call);
            call.give(grid.occupant(grid.pose_of(place).square));
        }
    }

    void river_beside(const Call& call) const {
        const auto [unit] = call.inputs<Unit>();
        call.give(zoroaster::river_beside(field(call), unit));
    }

    void nearest_in_range(const Call& call) const {
        const auto [unit, nearest, farthest, hidden_too] = call.inputs<Unit, int, int, bool>();
        const Field grid = field(call);
        for (const Unit mark : grid.enemies_near(unit, farthest, hidden_too)) {
            if (squares_apart(grid.area_of(unit), grid.area_of(mark)) >= nearest) {
                call.give(mark);
                return;
            }
        }
    }

    void can_charge(const Call& call) const {
        const auto [unit, target, allowance, may_wheel] = call.inputs<Unit, Unit, double, bool>();
        call.give(target != Unit::nobody &&
                  zoroaster::charge(field(call), unit, target, allowance, may_wheel));
    }

    void nearest_to_charge(const Call& call) const {
        const auto [unit, allowance, may_wheel, hidden_too] =
            call.inputs<Unit, double, bool, bool>();
        call.give(
            zoroaster::nearest_to_charge(field(call), unit, allowance, may_wheel, hidden_too));
    }

    void passed_on(const Call& call) const {
        const auto [unit, order] = call.inputs<Unit, muster::Word>();
        call.give(zoroaster::passed_on(field(call), unit, order));
    }

    void can_fall_back(const Call& call) const {
        const auto [unit, threat, allowance, in_flight] = call.inputs<Unit, Unit, double, bool>();
        call.give(zoroaster::fall_back(field(call), unit, threat, allowance, in_flight).squares >
                  0);
    }

    void must_cross(const Call& call) const {
        const auto [unit, toward] = call.inputs<Unit, Unit>();
        call.give(toward != Unit::nobody && crossing(field(call), unit, goal_of(call, toward)));
    }

    void river_ahead(const Call& call) const {
        const auto [unit] = call.inputs<Unit>();
        call.give(crossing_ahead(field(call), unit).has_value());
    }

private:
    Field field(const Call& call) const { return {names_, call}; }

    // A unit is reached by facing it across an edge, and a place by standing on it.
    Goal goal_of(const Call& call, Unit toward) const {
        return {field(call).is_combatant(toward) ? MUSTER_CONTACT : MUSTER_ONTO, toward};
    }

    void carry_out(const Call& call, Unit unit, const std::optional<Movement>& movement) const {
        if (movement && movement->squares + movement->wheels > 0) {
            field(call).put(unit, movement->end);
            call.give(movement->squares, movement->wheels);
        }
    }

    Names names_;
    AttackDie attack_die_;
};

constexpr const char* moved = "squares: int, wheels: int";

constexpr std::array routines{
    muster::stage<&Rules::attack_roll>(
        "attack_roll",
        "Rolls the attack die and the bonus against the armor class. "
        "Each full margin_per_hit over is one more hit, unless that is 0.",
        "bonus: number, armor_class: number, margin_per_hit: number = 0", "hits: int"),
    muster::stage<&Rules::form_up>(
        "form_up", "Sets each unit's formation and formation_move from the squares that touch.", "",
        ""),
    muster::stage<&Rules::advance>(
        "advance",
        "Spends Move on the best route to a place, or to contact with a unit: on its flank if "
        "asked, or only to within range if farthest is given.",
        "of: unit = actor, toward: unit, allowance: number, may_wheel: bool = true, "
        "flank: bool = false, nearest: int = 0, farthest: int = 0",
        moved),
    muster::stage<&Rules::charge>(
        "charge", "Moves into contact with a unit and faces it, if the allowance is enough.",
        "of: unit = actor, toward: unit = target, allowance: number, may_wheel: bool = true",
        moved),
    muster::stage<&Rules::cross>(
        "cross", "Crosses the river on the way to a unit or place, or else the one straight ahead.",
        "of: unit = actor, toward: unit", moved),
    muster::stage<&Rules::fall_back>(
        "fall_back",
        "Moves straight back, or away from a threat. In flight it passes through friends and ends "
        "facing the way that it ran.",
        "of: unit = actor, threat: unit = nobody, allowance: number, in_flight: bool = false",
        moved),
    muster::stage<&Rules::turn>("turn",
                                "Faces whichever of the four ways points most nearly there.",
                                "of: unit = actor, toward: unit = target", ""),
    muster::pure_function<&Rules::mean_hits>(
        "mean_hits", "The average result of the attack_roll stage.",
        "bonus: number, armor_class: number, margin_per_hit: number", "hits: number"),
    muster::pure_function<&repeated>("repeated",
                                     "Dice that roll the sum of so many rolls of these.",
                                     "dice: dice, times: int", "sum: dice"),
    muster::function<&Rules::squares>("squares", "The range in squares. A diagonal counts as one.",
                                      "from: unit, to: unit", "squares: int"),
    muster::function<&Rules::touching>("touching", "Whether two squares share an edge.",
                                       "one: unit, other: unit", "touching: bool"),
    muster::function<&Rules::faces>("faces",
                                    "Whether no turn would point a unit more nearly there.",
                                    "of: unit, toward: unit", "faces: bool"),
    muster::function<&Rules::host>("host",
                                   "The structure or unit that shelters somebody, or else himself.",
                                   "of: unit", "host: unit"),
    muster::function<&Rules::occupant>("occupant", "Whoever is on the square of a place.",
                                       "place: unit", "occupant: unit"),
    muster::function<&Rules::river_beside>("river_beside", "The river on whose bank a unit stands.",
                                           "of: unit", "river: unit"),
    muster::function<&Rules::nearest_in_range>(
        "nearest_in_range", "The nearest enemy between two ranges, in squares.",
        "of: unit, nearest: int, farthest: int, hidden_too: bool", "mark: unit"),
    muster::function<&Rules::can_charge>(
        "can_charge", "Whether the charge stage would reach.",
        "of: unit, toward: unit, allowance: number, may_wheel: bool", "possible: bool"),
    muster::function<&Rules::nearest_to_charge>(
        "nearest_to_charge", "The nearest enemy that the charge stage would reach.",
        "of: unit, allowance: number, may_wheel: bool, hidden_too: bool", "mark: unit"),
    muster::function<&Rules::passed_on>(
        "passed_on", "Whether an order has been given to a unit's formation in this turn.",
        "of: unit, order: word", "given: bool"),
    muster::function<&Rules::can_fall_back>(
        "can_fall_back", "Whether the fall_back stage would move.",
        "of: unit, threat: unit, allowance: number, in_flight: bool", "possible: bool"),
    muster::function<&Rules::must_cross>("must_cross",
                                         "Whether the best route there starts by entering a river.",
                                         "of: unit, toward: unit", "must: bool"),
    muster::function<&Rules::river_ahead>(
        "river_ahead", "Whether a unit faces a river square that it could enter.", "of: unit",
        "ahead: bool"),
};

}  // namespace
}  // namespace zoroaster

const muster_plugin muster_entry =
    muster::plugin<zoroaster::Rules>("zoroaster", "1.0", zoroaster::routines);
