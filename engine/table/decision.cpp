#include "table/decision.hpp"

#include "machine/settling.hpp"
#include "world/strength.hpp"

#include <algorithm>

namespace muster {
namespace {

// An order that splits a unit would go on splitting it.
bool splits_the_unit(const std::vector<Step>& steps, const Ruleset& rules, std::size_t depth = 0) {
    return depth < limits::chain_depth &&
           std::ranges::any_of(
               steps,
               [&](const Step& step) {
                   const Pipeline* callee = step.kind == Step::Kind::call
                                                ? rules.pipelines.find(step.callee.text)
                                                : nullptr;
                   return (step.kind == Step::Kind::stage && step.callee_key == "detach") ||
                          splits_the_unit(callee != nullptr ? callee->steps : step.body, rules,
                                          depth + 1);
               });
}

}  // namespace

Decision::Decision(StandingOrders& orders, Board& board, Values& values, int actor,
                   const Choice& suggestion)
    : orders_(orders),
      board_(board),
      values_(values),
      scenario_(board.scenario()),
      actor_(actor),
      suggestion_(suggestion) {
    Standing* standing = orders.of(scenario_, actor);
    if (standing == nullptr) {
        needs_its_player_ = board.is(actor, slot::fighting) && !is_astray();
    } else if (!board.is(actor, slot::fighting)) {
        standing->has_broken =
            standing->has_broken || !is_in_the_fight(unit_name(scenario_, actor));
    } else if (!is_astray()) {
        if (standing->order) {
            plan(*standing->order);
        }
        news_ = news_for(*standing);
        needs_its_player_ = !news_.empty();
        if (!needs_its_player_) {
            remember(*standing);
        }
    }
}

const std::string& Decision::addressee() const {
    const std::string& own = scenario_.rows[actor_].name;
    return orders_.all().contains(own) ? own : unit_name(scenario_, actor_);
}

// It has been scattered from a larger body, and finds its own way back. On a grid, every part
// stands alone.
bool Decision::is_astray() const {
    if (scenario_.rules.square > 0 || board_.is(actor_, slot::apart) ||
        scenario_.at(scenario_.initial, actor_, slot::count) == 0) {
        return false;
    }
    std::map<int, double> men;
    const Rows parts = scenario_.parts_beside(actor_);
    for (int part = parts.first; part < parts.end; ++part) {
        men[board_.row_in(part, slot::ensign)] +=
            board_.is(part, slot::fighting) ? board_.get(part, slot::standing) : 0;
    }
    return std::ranges::max_element(men, {}, [](const auto& body) { return body.second; })->second >
           men[board_.row_in(actor_, slot::ensign)];
}

bool Decision::is_in_the_fight(const std::string& unit) const {
    const auto& troops = scenario_.battle.troops;
    const auto found = std::ranges::find(troops, unit, &Troop::name);
    return found != troops.end() &&
           strength_of(scenario_, board_.state(), static_cast<int>(found - troops.begin()))
                   .status == Status::fighting;
}

// An enemy who is at blows with any of the unit, or nobody.
int Decision::attacker() const {
    const int body = board_.is(actor_, slot::with) ? board_.row_in(actor_, slot::with) : actor_;
    const Rows parts = scenario_.parts_beside(body);
    for (int part = parts.first; part < parts.end; ++part) {
        if (const int enemy = board_.is(part, slot::fighting)
                                  ? board_.field().opponent(part, row::nobody)
                                  : row::nobody) {
            return enemy;
        }
    }
    return row::nobody;
}

int Decision::enemies_in_sight() const {
    int seen = 0;
    for (const Rows parts : scenario_.parts) {
        seen += board_.side_of(parts.first) != board_.side_of(actor_) &&
                        board_.status(parts.first) != Status::waiting &&
                        !board_.is(parts.first, slot::hidden)
                    ? 1
                    : 0;
    }
    return seen;
}

std::string Decision::news_for(const Standing& standing) const {
    const auto are = [&](int row) { return scenario_.rows[row].singular ? "is" : "are"; };
    if (is_done_) {
        const std::vector<int>& targets = standing.order->targets;
        return targets.empty()
                   ? "The march is over."
                   : fmt::format(
                         "{} {} out of the fight.",
                         targets.size() == 1
                             ? scenario_.rows[targets[0]].name
                             : scenario_.battle.troops[scenario_.rows[targets[0]].troop].group,
                         are(targets[0]));
    }
    if (standing.enemies_seen < 0) {
        return "";
    }
    if (standing.has_broken) {
        return fmt::format("{} {} back in the fight.", addressee(), are(actor_));
    }
    if (!standing.quarry.empty() && !is_in_the_fight(standing.quarry)) {
        return fmt::format("Nothing is left of {} to fight.", standing.quarry);
    }
    if (enemies_in_sight() > standing.enemies_seen) {
        return "More of the enemy are in sight.";
    }
    // Meeting the enemy that it went for is no news.
    const int enemy =
        standing.is_engaged || board_.is(actor_, slot::with) ? row::nobody : attacker();
    const int aim = board_.row_in(actor_, slot::aim);
    const bool went_for_it =
        scenario_.parts_beside(enemy != row::nobody ? enemy : actor_).holds(aim) &&
        find_key({"hold", "shoot", "withdraw", "move"},
                 values_.spelling(board_.get(actor_, slot::order))) < 0;
    return enemy == row::nobody || went_for_it
               ? ""
               : fmt::format("{} {} upon {}.", unit_name(scenario_, enemy), are(enemy),
                             addressee());
}

void Decision::remember(Standing& standing) const {
    const bool has_quarry = !standing.order && !board_.is(actor_, slot::with) &&
                            scenario_.unit_rows().holds(suggestion_.target) &&
                            board_.side_of(suggestion_.target) != board_.side_of(actor_) &&
                            board_.is(suggestion_.target, slot::fighting);
    standing.quarry = has_quarry ? unit_name(scenario_, suggestion_.target) : "";
    standing.is_engaged = attacker() != row::nobody;
    standing.has_broken = false;
    standing.enemies_seen = enemies_in_sight();
}

int Decision::nearest_of(const std::vector<int>& rows, bool may_have_routed) const {
    int nearest = row::nobody;
    std::pair<bool, double> least;
    for (const int row : rows) {
        const bool is_a_unit = scenario_.unit_rows().holds(row);
        const bool is_routed = is_a_unit && board_.is(row, slot::routed);
        if (row < row::first_unit ||
            (is_a_unit && !board_.is(row, slot::fighting) && !(may_have_routed && is_routed))) {
            continue;
        }
        if (const std::pair rating(is_routed, board_.field().remoteness(actor_, row));
            nearest == row::nobody || rating < least) {
            nearest = row;
            least = rating;
        }
    }
    return nearest;
}

// A charge or a shot that is out of reach is an advance until it is not.
void Decision::plan(const GivenOrder& given) {
    const std::string& order = scenario_.rules.orders[given.order].name;
    const int target = nearest_of(given.targets, find_key(standard_orders(), order) < 0);
    const int destination = nearest_of(given.destinations, true);
    tries_.clear();
    is_done_ = (!given.targets.empty() && target == row::nobody) ||
               (!given.destinations.empty() &&
                (destination == row::nobody || board_.field().distance(actor_, destination) <= 1));
    if (is_done_) {
        // Those who have come where they were sent stay there.
        tries_.resize(given.targets.empty() ? 1 : 0, {1.0 * values_.word("hold")});
        return;
    }
    const Troop& troop = scenario_.battle.troops[scenario_.rows[actor_].troop];
    if (order == "charge") {
        tries_.push_back({1.0 * values_.word("attack"), target});
    } else if (order == "shoot" && scenario_.battle.shoots(troop) && suggestion_.order != 0 &&
               attacker() == row::nobody) {
        // The doctrine knows how shooters come into range without coming to blows.
        tries_.push_back({suggestion_.order, target, suggestion_.destination});
    }
    tries_.push_back({1.0 * values_.word(order), target, destination});
}

std::optional<Choice> Decision::as_before() const {
    return tries_.empty() ? std::nullopt : std::optional(tries_.back());
}

void Decision::give(std::optional<GivenOrder> order) {
    orders_.give(scenario_, std::string(addressee()), std::move(order));
    go_on();
}

void Decision::go_on() {
    needs_its_player_ = is_done_ = false;
    tries_.clear();
    Standing* standing = orders_.of(scenario_, actor_);
    if (standing == nullptr) {
        return;
    }
    if (standing->order) {
        plan(*standing->order);
    }
    if (is_done_) {
        Words hold({"hold"});
        standing->order =
            tries_.empty() ? std::nullopt : std::optional(read_order(hold, scenario_));
    }
    remember(*standing);
}

std::optional<Choice> Decision::next_try() {
    const std::optional<Choice> choice = as_before();
    if (choice) {
        tries_.pop_back();
        Standing& standing = *orders_.of(scenario_, actor_);
        if (standing.order &&
            std::ranges::any_of(scenario_.rules.orders[standing.order->order].phases,
                                [&](const Pipeline& phase) {
                                    return splits_the_unit(phase.steps, scenario_.rules);
                                })) {
            standing.order.reset();
        }
    }
    return choice;
}

bool Decision::refuse(const std::string& reason) {
    if (tries_.empty()) {
        needs_its_player_ = true;
        news_ = reason + ".";
    }
    return !tries_.empty();
}

void set_parts_apart(const StandingOrders& orders, Board& board) {
    const Scenario& scenario = board.scenario();
    for (int row = row::first_unit; scenario.has_parts() && row < scenario.unit_rows().end; ++row) {
        const std::string& name = scenario.rows[row].name;
        const bool is_apart = name != unit_name(scenario, row) && orders.all().contains(name) &&
                              orders.all().at(name).order;
        board.poke(row, slot::apart, is_apart ? 1 : 0);
        // The field takes whoever breaks out of the ranks.
        if (is_apart && board.is(row, slot::fighting) &&
            board.get(row, slot::columns) * board.get(row, slot::lines) > 1) {
            board.set_status(row, Status::routed);
            settle_field(board);
            board.set_status(row, Status::fighting);
            settle(board);
        }
    }
}

}  // namespace muster
