// The stages and functions that the Zoroaster ruleset calls: its attack roll, and its moves.
#include <muster/plugin.hpp>

#include "attack.hpp"
#include "formations.hpp"
#include "movement.hpp"

namespace zoroaster {
namespace {

using muster::Call;
using muster::the_actor;
using muster::the_target;

struct One {
    Unit of;
};

struct Way {
    Unit of = the_actor, toward;
};

struct Facing {
    Unit of = the_actor, toward = the_target;
};

struct Advance {
    Unit of = the_actor, toward;
    double allowance;
    bool may_wheel = true, flank = false;
    int nearest = 0, farthest = 0;
};

struct Charge {
    Unit of = the_actor, toward = the_target;
    double allowance;
    bool may_wheel = true;
};

struct Retreat {
    Unit of = the_actor, threat = Unit::nobody;
    double allowance;
    bool in_flight = false;
};

struct Moved {
    int squares, wheels;
};

class Rules : public AttackDie {
public:
    explicit Rules(const muster::Loader& load) : AttackDie(load), names_(load) {}

    void form_up(const Call& call) const { zoroaster::form_up(field(call)); }

    Moved advance(const Call& call, Advance in) const {
        Goal goal = goal_of(call, in.toward);
        if (goal.kind == MUSTER_CONTACT && in.farthest > 0) {
            goal = {MUSTER_RANGE, in.toward, in.nearest, in.farthest};
        } else if (goal.kind == MUSTER_CONTACT && in.flank) {
            goal.kind = MUSTER_FLANK;
        }
        return carry_out(call, in.of,
                         zoroaster::advance(field(call), in.of, goal, in.allowance, in.may_wheel));
    }

    Moved charge(const Call& call, Charge in) const {
        return carry_out(call, in.of, plan(call, in));
    }
    bool can_charge(const Call& call, Charge in) const {
        return in.toward != Unit::nobody && plan(call, in);
    }

    Moved fall_back(const Call& call, Retreat in) const {
        return carry_out(call, in.of, plan(call, in));
    }
    bool can_fall_back(const Call& call, Retreat in) const { return plan(call, in).squares > 0; }

    Moved cross(const Call& call, Way in) const {
        const auto planned = crossing(field(call), in.of, goal_of(call, in.toward));
        return carry_out(call, in.of, planned ? planned : crossing_ahead(field(call), in.of));
    }

    bool must_cross(const Call& call, Way in) const {
        return in.toward != Unit::nobody && crossing(field(call), in.of, goal_of(call, in.toward));
    }

    bool river_ahead(const Call& call, One in) const {
        return crossing_ahead(field(call), in.of).has_value();
    }

    Unit river_beside(const Call& call, One in) const {
        return zoroaster::river_beside(field(call), in.of);
    }

    void turn(const Call& call, Facing in) const {
        if (in.toward != Unit::nobody) {
            const Field grid = field(call);
            grid.face(in.of, grid.bearing(in.of, in.toward));
        }
    }

    bool faces(const Call& call, Facing in) const {
        const Field grid = field(call);
        return grid.bearing(in.of, in.toward) == grid.pose_of(in.of).heading;
    }

    Unit host(const Call& call, One in) const { return field(call).host_of(in.of); }

    struct Range {
        Unit from, to;
    };

    int squares(const Call& call, Range in) const {
        return in.from == Unit::nobody || in.to == Unit::nobody
                   ? 0
                   : squares_apart(field(call).area_of(in.from), field(call).area_of(in.to));
    }

    struct Pair {
        Unit one, other;
    };

    bool touching(const Call& call, Pair in) const {
        return in.one != Unit::nobody && in.other != Unit::nobody &&
               steps_apart(field(call).area_of(in.one), field(call).area_of(in.other)) == 1;
    }

    struct Place {
        Unit place;
    };

    Unit occupant(const Call& call, Place in) const {
        const Field grid = field(call);
        return in.place == Unit::nobody ? Unit::nobody
                                        : grid.occupant(grid.pose_of(in.place).square);
    }

    struct ShotSought {
        Unit of;
        int nearest, farthest;
        bool hidden_too;
    };

    Unit nearest_in_range(const Call& call, ShotSought in) const {
        const Field grid = field(call);
        for (const Unit mark : grid.enemies_near(in.of, in.farthest, in.hidden_too)) {
            if (squares_apart(grid.area_of(in.of), grid.area_of(mark)) >= in.nearest) {
                return mark;
            }
        }
        return Unit::nobody;
    }

    struct ChargeSought {
        Unit of;
        double allowance;
        bool may_wheel, hidden_too;
    };

    Unit nearest_to_charge(const Call& call, ChargeSought in) const {
        return zoroaster::nearest_to_charge(field(call), in.of, in.allowance, in.may_wheel,
                                            in.hidden_too);
    }

    struct Command {
        Unit of;
        muster::Word order;
    };

    bool passed_on(const Call& call, Command in) const {
        return zoroaster::passed_on(field(call), in.of, in.order);
    }

private:
    Field field(const Call& call) const { return {names_, call}; }

    // A unit is reached by facing it across an edge, and a place by standing on it.
    Goal goal_of(const Call& call, Unit toward) const {
        return {field(call).is_combatant(toward) ? MUSTER_CONTACT : MUSTER_ONTO, toward};
    }

    std::optional<Movement> plan(const Call& call, Charge in) const {
        return zoroaster::charge(field(call), in.of, in.toward, in.allowance, in.may_wheel);
    }

    Movement plan(const Call& call, Retreat in) const {
        return zoroaster::fall_back(field(call), in.of, in.threat, in.allowance, in.in_flight);
    }

    Moved carry_out(const Call& call, Unit unit, const std::optional<Movement>& movement) const {
        if (!movement || movement->squares + movement->wheels == 0) {
            return {};
        }
        field(call).put(unit, movement->end);
        return {movement->squares, movement->wheels};
    }

    Names names_;
};

constexpr std::array routines{
    muster::stage<&Rules::attack_roll, Rules>(
        "attack_roll",
        "Rolls the attack die and the bonus against the armor class. "
        "Each full margin_per_hit over is one more hit, unless that is 0."),
    muster::stage<&Rules::form_up>(
        "form_up", "Sets each unit's formation and formation_move from the squares that touch."),
    muster::stage<&Rules::advance>(
        "advance",
        "Spends Move on the best route to a place, or to contact with a unit: on its flank if "
        "asked, or only to within range if farthest is given."),
    muster::stage<&Rules::charge>(
        "charge", "Moves into contact with a unit and faces it, if the allowance is enough."),
    muster::stage<&Rules::cross>(
        "cross",
        "Crosses the river on the way to a unit or place, or else the one straight ahead."),
    muster::stage<&Rules::fall_back>(
        "fall_back",
        "Moves straight back, or away from a threat. In flight it passes through friends and ends "
        "facing the way that it ran."),
    muster::stage<&Rules::turn>("turn",
                                "Faces whichever of the four ways points most nearly there."),
    muster::pure_function<&Rules::mean_hits, Rules>("mean_hits",
                                                    "The average result of the attack_roll stage."),
    muster::function<&Rules::squares>("squares", "The range in squares. A diagonal counts as one."),
    muster::function<&Rules::touching>("touching", "Whether two squares share an edge."),
    muster::function<&Rules::faces>("faces",
                                    "Whether no turn would point a unit more nearly there."),
    muster::function<&Rules::host>(
        "host", "The structure or unit that shelters somebody, or else himself."),
    muster::function<&Rules::occupant>("occupant", "Whoever is on the square of a place."),
    muster::function<&Rules::river_beside>("river_beside",
                                           "The river on whose bank a unit stands."),
    muster::function<&Rules::nearest_in_range>("nearest_in_range",
                                               "The nearest enemy between two ranges, in squares."),
    muster::function<&Rules::can_charge>("can_charge", "Whether the charge stage would reach."),
    muster::function<&Rules::nearest_to_charge>(
        "nearest_to_charge", "The nearest enemy that the charge stage would reach."),
    muster::function<&Rules::passed_on>(
        "passed_on", "Whether an order has been given to a unit's formation in this turn."),
    muster::function<&Rules::can_fall_back>("can_fall_back",
                                            "Whether the fall_back stage would move."),
    muster::function<&Rules::must_cross>(
        "must_cross", "Whether the best route there starts by entering a river."),
    muster::function<&Rules::river_ahead>(
        "river_ahead", "Whether a unit faces a river square that it could enter."),
};

}  // namespace
}  // namespace zoroaster

const muster_plugin muster_entry =
    muster::plugin<zoroaster::Rules>("zoroaster", "1.0", zoroaster::routines);
