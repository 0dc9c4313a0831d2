#include "analysis/tally.hpp"

#include <algorithm>

namespace muster {

void Tally::add_ending(const Board& board, double weight) {
    const Scenario& scenario = board.scenario();
    const Verdict& verdict = board.verdict();
    total += weight;
    ends[static_cast<int>(verdict.end)] += weight;
    (verdict.winner < 0 ? draws : sides[verdict.winner].wins) += weight;
    std::array<Strength, 2> armies;
    for (std::size_t troop = 0; troop < units.size(); ++troop) {
        const Strength left = strength_of(scenario, board.state(), static_cast<int>(troop));
        OfUnit& unit = units[troop];
        unit.casualties.add(left.casualties(), weight);
        unit.dead.add(left.dead, weight);
        unit.routed += left.status == Status::routed ? weight : 0;
        unit.destroyed += left.status == Status::destroyed ? weight : 0;
        Strength& army = armies[scenario.battle.troops[troop].side];
        army.count += left.count;
        army.standing += left.standing;
        army.withdrawn += left.withdrawn;
        army.wounded += left.wounded;
        army.dead += left.dead;
        army.fled += left.fled;
    }
    for (auto& [which, values] : own) {
        values.add(which.in(scenario, board.state()), weight);
    }
    margin_millionths += weight * std::round(1e6 * margin_of(armies));
    for (int side = 0; side < 2; ++side) {
        sides[side].casualties.add(armies[side].casualties(), weight);
        sides[side].dead.add(armies[side].dead, weight);
        sides[side].fled.add(armies[side].fled, weight);
    }
}

void Tally::add_duration(double rounds_taken, double seconds_taken, double weight) {
    rounds.add(rounds_taken, weight);
    seconds.add(seconds_taken, weight);
}

void Tally::merge(const Tally& other) {
    total += other.total;
    draws += other.draws;
    margin_millionths += other.margin_millionths;
    std::ranges::transform(ends, other.ends, ends.begin(), std::plus());
    for (int side = 0; side < 2; ++side) {
        sides[side].wins += other.sides[side].wins;
        sides[side].casualties.merge(other.sides[side].casualties);
        sides[side].dead.merge(other.sides[side].dead);
        sides[side].fled.merge(other.sides[side].fled);
    }
    for (std::size_t troop = 0; troop < units.size(); ++troop) {
        units[troop].casualties.merge(other.units[troop].casualties);
        units[troop].dead.merge(other.units[troop].dead);
        units[troop].routed += other.units[troop].routed;
        units[troop].destroyed += other.units[troop].destroyed;
    }
    for (std::size_t index = 0; index < own.size(); ++index) {
        own[index].second.merge(other.own[index].second);
    }
    rounds.merge(other.rounds);
    seconds.merge(other.seconds);
}

}  // namespace muster
