#include "table/rollouts.hpp"

#include "analysis/sampling.hpp"
#include "table/positions.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr std::size_t most_targets = 3;
constexpr std::size_t most_units = 6;
constexpr std::size_t finalists = 5;
constexpr std::int64_t screening_share = 8;

// Ahead of the file's own, as if they had been written there.
void write_in(Scenario& scenario, const StandingOrders& orders) {
    for (Troop& troop : scenario.battle.troops) {
        const auto found = orders.all().find(troop.name);
        troop.group = troop.name;
        if (found == orders.all().end() || !found->second.order) {
            continue;
        }
        const GivenOrder& given = *found->second.order;
        const std::string& order = scenario.rules.orders[given.order].name;
        OrderLine line{find_key(standard_orders(), order) < 0 ? scenario.rules.name : "",
                       Node::scalar(order)};
        for (const int target : given.targets) {
            line.targets.push_back(scenario.rows[target].troop);
        }
        line.targets.erase(std::ranges::unique(line.targets).begin(), line.targets.end());
        if (const int goal = given.destinations.empty() ? row::nobody : given.destinations[0];
            goal >= row::first_unit) {
            line.troop_to_join = scenario.rows[goal].troop;
            line.place = line.troop_to_join < 0 ? goal - scenario.place_rows.first : -1;
        }
        if (order == "charge") {
            troop.orders.insert(troop.orders.begin(), line)->order = Node::scalar("attack");
        }
        troop.orders.insert(troop.orders.begin(), std::move(line));
    }
}

// Only the table lifts the referee's modifiers, so it plays on until the last has gone.
Replayed played_on(const Game& game, std::span<const Entry> journal, Chance& chance) {
    Replayed round = replay_round(game.round_start(), journal, &chance);
    while (!round.prompt && !round.reached.expiries.empty()) {
        round = replay_round(round.reached, journal, &chance);
    }
    return round;
}

Odds odds_after(const Game& game, const std::vector<Entry>& more, const Effort& effort) {
    std::vector<Entry> journal = game.journal();
    std::ranges::copy(more, std::back_inserter(journal));
    SeededChance any;
    const RoundStart reached = replay_round(game.round_start(), journal, &any).reached;
    const auto fought = std::make_shared<Scenario>(*reached.setting->scenario);
    write_in(*fought, reached.control.standing);
    return sample(fought, compile_battle(*fought, Style::midway), effort,
                  [&](Machine& machine, Chance& chance) {
                      const Replayed round = played_on(game, journal, chance);
                      machine.resume_from(translated(*fought, round.reached.state,
                                                     round.reached.values, machine.values()));
                      machine.board().conclude(round.verdict);
                  });
}

class Counsellor {
public:
    Counsellor(const Game& game, int side) : game_(game), scenario_(game.scenario()), side_(side) {
        Edit hide{{}, "the hidden", gm::Switch{Status::fighting, Status::withdrawn, "takes off"}};
        const Rows enemies = scenario_.side_rows[1 - side];
        for (int row = enemies.first; row < enemies.end; ++row) {
            const bool is_hidden = at(row, slot::hidden) != 0 ||
                                   at(static_cast<int>(at(row, slot::with)), slot::hidden) != 0;
            if (at(row, slot::fighting) != 0) {
                (is_hidden ? hide.rows : in_sight_).push_back(row);
            }
        }
        if (in_sight_.empty()) {
            throw Fault("no enemy is in sight");
        }
        if (!hide.rows.empty()) {
            Entry& entry = blinkers_.emplace_back(
                Said{game.prompt().round, "", "", "", "gm end", game.prompt().steps_begun + 1},
                scenario_);
            entry.deed = std::move(hide);
        }
    }

    std::vector<Counsel> counsel(const Names& lines, Effort effort) const {
        std::vector<Counsel> all;
        std::ranges::transform(lines, std::back_inserter(all),
                               [](const std::string& line) { return Counsel{line}; });
        const std::int64_t trials = std::exchange(
            effort.trials, std::max<std::int64_t>(1, effort.trials / screening_share));
        weigh(all, effort);
        all.resize(std::min(all.size(), finalists));
        if (std::ranges::count(all, lines[0], &Counsel::line) == 0) {
            all.push_back({lines[0]});
        }
        effort.trials = trials;
        ++effort.seed;
        weigh(all, effort);
        return all;
    }

    // The first is to go on as things stand.
    Names answers() const {
        Names lines{"next"};
        std::map<std::string, std::size_t> listed;
        for (const Offer& offer : game_.prompt().offers) {
            if (++listed[offer.order] <= most_targets) {
                lines.push_back(line_of(offer.words()));
            }
        }
        return lines;
    }

    Names instructions(const std::vector<int>& rows) const {
        Names lines{"next"};
        Names units;
        for (const int row : rows) {
            const std::string& unit = unit_name(scenario_, row);
            if (at(row, slot::fighting) == 0 || at(row, slot::with) != 0 ||
                scenario_.footprint(row).is_fixed || units.size() == most_units ||
                std::ranges::count(units, unit) > 0) {
                continue;
            }
            units.push_back(unit);
            lines.push_back(line_of({unit, "hold"}));
            const bool shoots =
                scenario_.battle.shoots(scenario_.battle.troops[scenario_.rows[row].troop]);
            for (const std::string& target : nearest_units(row)) {
                lines.push_back(line_of({unit, shoots ? "shoot" : "charge", target}));
                lines.push_back(line_of({unit, "flank", target}));
            }
        }
        return lines;
    }

private:
    double at(int row, int slot) const { return scenario_.at(game_.now().state, row, slot); }

    Names nearest_units(int from) const {
        std::vector<int> enemies = in_sight_;
        std::ranges::stable_sort(enemies, {}, [&](int row) {
            return std::hypot(at(row, slot::x) - at(from, slot::x),
                              at(row, slot::y) - at(from, slot::y));
        });
        Names units;
        for (const int row : enemies) {
            if (at(row, slot::with) == 0 && units.size() < most_targets &&
                std::ranges::count(units, unit_name(scenario_, row)) == 0) {
                units.push_back(unit_name(scenario_, row));
            }
        }
        return units;
    }

    void weigh(std::vector<Counsel>& all, const Effort& effort) const {
        const Prompt& prompt = game_.prompt();
        for (const Counsel& each : std::exchange(all, {})) {
            std::vector<Entry> more = blinkers_;
            const bool answers = prompt.kind == Prompt::Kind::order &&
                                 Words(words_of(each.line)).take_rows(scenario_).empty();
            if (each.line != "next") {
                more.emplace_back(
                    answers ? Said{prompt.round, prompt.step, prompt.actor, prompt.asked, each.line}
                            : Said{prompt.round, "", "", "", "tell " + each.line},
                    scenario_);
            }
            try {
                const Odds odds = odds_after(game_, more, effort);
                if (odds.interrupted) {
                    throw Fault("the advice was stopped before it was ready");
                }
                all.push_back(
                    {each.line, odds.win(side_), (side_ == 0 ? 1 : -1) * odds.tally.margin()});
            } catch (const Mismatch&) {
                continue;
            }
        }
        std::ranges::stable_sort(all, std::greater(),
                                 [](const Counsel& each) { return each.win.p + each.margin / 4; });
    }

    const Game& game_;
    const Scenario& scenario_;
    int side_;
    std::vector<int> in_sight_;
    std::vector<Entry> blinkers_;
};

}  // namespace

Odds odds_from(const Game& game, const Effort& effort) {
    return odds_after(game, {}, effort);
}

std::vector<Counsel> counsel_for(const Game& game, int side, const std::vector<int>& rows,
                                 const Effort& effort) {
    const Counsellor counsellor(game, side);
    return counsellor.counsel(rows.empty() ? counsellor.answers() : counsellor.instructions(rows),
                              effort);
}

}  // namespace muster
