#include "analysis/story.hpp"

#include "analysis/dealt.hpp"
#include "world/strength.hpp"

#include <algorithm>

namespace muster {
namespace {

// A margin must pass this before a side is said to lead.
constexpr double clear_lead = 0.03;
constexpr std::size_t most_named = 5;

std::string whole_men(double men) {
    return format_count(std::round(men));
}

class Storyteller {
public:
    Storyteller(const Scenario& scenario, const State& end, const Verdict& verdict,
                std::span<const Event> events)
        : scenario_(scenario),
          battle_(scenario.battle),
          end_(end),
          verdict_(verdict),
          events_(events) {
        for (const Event& event : events) {
            for (const Toll& toll : event.tolls) {
                lost_[event.round][toll.of.side] += toll.men;
            }
            for (const Upheaval& upheaval : event.upheavals) {
                const bool returns = upheaval.status == Status::fighting;
                lost_[event.round][upheaval.unit.side] += returns ? -upheaval.men : upheaval.men;
                if (upheaval.is_whole && !returns) {
                    left_in_[upheaval.unit.name] = event.round;
                }
            }
        }
    }

    Names tell() {
        tell_the_lead();
        const int loser = verdict_.winner == 0 ? 1 : 0;
        tell_who_left(loser);
        tell_who_left(1 - loser);
        tell_the_objective();
        tell_who_did_most();
        return std::move(sentences_);
    }

private:
    const std::string& side(int index) const { return battle_.sides[index].name; }

    void tell_the_lead() {
        const int winner = verdict_.winner;
        // A side that gives up, or loses its objective, may have had the better of the fighting.
        if (winner < 0 || lost_.size() < 2 ||
            strength_of_side(scenario_, end_, 1 - winner).status == Status::fighting) {
            return;
        }
        const auto share = [&](const std::array<double, 2>& men, int of) {
            return men[of] / strength_of_side(scenario_, end_, of).count;
        };
        double lead = 0;
        int last_behind = 0;
        int ahead_from = 0;
        std::pair best(0.0, 0);
        for (const auto& [round, men] : lost_) {
            const double gain = share(men, 1 - winner) - share(men, winner);
            lead += gain;
            last_behind = lead < -clear_lead ? round : last_behind;
            ahead_from = lead <= 0 ? 0 : ahead_from == 0 && lead > clear_lead ? round : ahead_from;
            // A blow that the enemy then made good turned nothing.
            const bool was_undone = gain < 0 && lead <= 0;
            best = was_undone ? decltype(best)()
                              : std::max(best, {round == lost_.rbegin()->first ? 0 : gain, round});
        }
        const bool turned = last_behind > 0 && ahead_from > 0;
        sentences_.push_back(
            turned ? fmt::format("{} had the worse of it as late as round {}, and was ahead for "
                                 "good from round {}.",
                                 side(winner), last_behind, ahead_from)
            : ahead_from > 0
                ? fmt::format("{} was ahead from round {}, and never clearly behind.", side(winner),
                              ahead_from)
                : fmt::format("{} won without ever being clearly ahead in men.", side(winner)));
        if (const auto [gain, round] = best;
            gain > 2 * clear_lead && lost_.at(round)[1 - winner] >= 2) {
            sentences_.push_back(fmt::format(
                "The turning point was round {}, when {} of the men of {} fell or fled.", round,
                whole_men(lost_.at(round)[1 - winner]), side(1 - winner)));
        }
    }

    void tell_who_left(int of) {
        std::map<std::pair<int, std::string>, Names> by_round_and_way;
        std::size_t named = 0;
        for (std::size_t index = 0; index < battle_.troops.size(); ++index) {
            const Troop& troop = battle_.troops[index];
            const Strength left = strength_of(scenario_, end_, static_cast<int>(index));
            const auto when = left_in_.find(troop.name);
            if (troop.side != of || when == left_in_.end() || left.status == Status::fighting ||
                (troop.hero && left.standing > 0)) {
                continue;
            }
            const char* way = left.status == Status::withdrawn ? "withdrew"
                              : left.standing > 0              ? "broke"
                              : troop.count == 1 || battle_.is_structure(troop)
                                  ? "fell"
                                  : "fell to the last man";
            by_round_and_way[{when->second, way}].push_back(troop.name);
            ++named;
        }
        Names clauses;
        std::string last_way;
        for (const auto& [key, names] : by_round_and_way) {
            const auto& [round, way] = key;
            const bool is_the_same = std::exchange(last_way, way) == way;
            clauses.push_back(
                fmt::format("{}{} in round {}",
                            names.size() > most_named
                                ? format_count(static_cast<double>(names.size())) + " units"
                                : list_in_words(names),
                            is_the_same ? "" : " " + way, round));
        }
        if (clauses.size() > most_named) {
            sentences_.push_back(
                fmt::format("{} lost {} units. First {}, and the last went in round {}.", side(of),
                            named, clauses.front(), by_round_and_way.rbegin()->first.first));
        } else if (!clauses.empty()) {
            const bool is_alone = std::ranges::count(battle_.troops, of, &Troop::side) == 1;
            sentences_.push_back((is_alone ? "" : "Of " + side(of) + ", ") + join(clauses, "; ") +
                                 ".");
        }
    }

    void tell_the_objective() {
        const auto claim = std::find_if(events_.rbegin(), events_.rend(), [](const Event& event) {
            return event.step == "engine.claim";
        });
        if (claim != events_.rend()) {
            sentences_.push_back(
                fmt::format("{} last changed hands in round {}.", claim->actor, claim->round));
        }
    }

    void tell_who_did_most() {
        const std::vector<double> dealt = dealt_by_troop(scenario_, end_, events_);
        for (const int of : {std::max(0, verdict_.winner), 1 - std::max(0, verdict_.winner)}) {
            std::pair most(0.0, -1);
            double all = 0;
            int dealers = 0;
            for (std::size_t index = 0; index < dealt.size(); ++index) {
                if (battle_.troops[index].side == of) {
                    all += dealt[index];
                    ++dealers;
                    most = dealt[index] > most.first
                               ? std::pair(dealt[index], static_cast<int>(index))
                               : most;
                }
            }
            if (most.first >= 0.5) {
                const std::string& name = battle_.troops[most.second].name;
                sentences_.push_back(
                    dealers == 1 ? fmt::format("{} felled {}.", name, whole_men(all))
                                 : fmt::format("{} did the most for {}, felling {} of {}.", name,
                                               side(of), whole_men(most.first), whole_men(all)));
            }
        }
    }

    const Scenario& scenario_;
    const Battle& battle_;
    const State& end_;
    const Verdict& verdict_;
    std::span<const Event> events_;
    std::map<int, std::array<double, 2>> lost_;  // to the fight, by round and side
    std::map<std::string, int> left_in_;         // the round
    Names sentences_;
};

}  // namespace

std::vector<double> dealt_by_troop(const Scenario& scenario, const State& end,
                                   std::span<const Event> events) {
    std::unordered_map<std::string, int> troops{{"", -1}};
    for (const Troop& troop : scenario.battle.troops) {
        troops.emplace(troop.name, troops.size() - 1);
    }
    Tolls tolls;
    for (const Event& event : events) {
        for (const Toll& toll : event.tolls) {
            tolls.add(troops.at(toll.by.name), troops.at(toll.of.name), toll.men);
        }
    }
    return tolls.dealt(scenario, end);
}

Names story_of(const Scenario& scenario, const State& end, const Verdict& verdict,
               std::span<const Event> events) {
    return Storyteller(scenario, end, verdict, events).tell();
}

}  // namespace muster
