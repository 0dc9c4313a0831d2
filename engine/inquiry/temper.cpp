#include "inquiry/temper.hpp"

#include "compile/programs.hpp"
#include "machine/machine.hpp"

namespace muster {
namespace {

constexpr std::int64_t most_watched = 200;
// A margin must pass this before a side is said to lead.
constexpr double clear_lead = 0.02;

// A handful of dice that are thrown together is one roll.
class CountingChance final : public Chance {
public:
    double total(Throw roll) override {
        rolls += roll.certain() ? 0 : 1;
        return dice.total(roll);
    }
    std::int64_t successes(Throw roll, std::int64_t tries, double at_least) override {
        rolls += tries > 0 ? 1 : 0;
        return dice.successes(roll, tries, at_least);
    }
    Generator* generator_for_many() override {
        ++rolls;
        return static_cast<Chance&>(dice).generator_for_many();
    }

    SeededChance dice;
    double rolls = 0;
};

// Takes every suggestion, and counts those that are news.
class Onlooker final : public Commander {
public:
    explicit Onlooker(const Scenario& scenario) : scenario_(scenario) {}

    void step_begins(const Step& /*step*/, bool /*is_of_morale*/) override {}
    bool wants_offers(int /*actor*/, const Choice& /*suggestion*/,
                      bool /*is_a_question*/) override {
        return false;
    }
    bool commands(int /*actor*/) override { return true; }
    void refuses(const std::string& reason) override { throw Fault("{}", reason); }
    std::optional<Choice> choose(int actor, const std::vector<Choice>& /*offers*/,
                                 const Choice& suggestion) override {
        const Choice of_units{suggestion.order, scenario_.rows[suggestion.target].troop,
                              suggestion.destination};
        decisions +=
            std::exchange(last_[actor], of_units) != of_units && suggestion.order != 0 ? 1 : 0;
        return std::nullopt;
    }
    void begin_battle() { last_.clear(); }

    double decisions = 0;

private:
    const Scenario& scenario_;
    std::map<int, Choice> last_;
};

// As a campaign keeps it: the men, and what lasts.
State in_camp_after(const Scenario& scenario, const State& end) {
    std::vector<int> kept{slot::count, slot::standing, slot::wounded, slot::dead};
    for (int index = 0; index < scenario.rules.attributes.size(); ++index) {
        if (scenario.rules.attributes[index].lasting) {
            kept.push_back(scenario.first_attribute + index);
        }
    }
    State camp = scenario.initial;
    for (int row = row::first_unit; row < scenario.unit_rows().end; ++row) {
        for (const int slot : kept) {
            camp.cells[row * scenario.stride() + slot] = scenario.at(end, row, slot);
        }
    }
    return camp;
}

}  // namespace

Temper temper_of(const Scenario& scenario, int days_of_rest, Scheduler& scheduler) {
    Routine day_of_rest;
    const Program program = compile(scenario, Style::at_the_table, [&](PipelineCompiler& compiler) {
        compiler.battle();
        day_of_rest = compiler.pipeline("rest", true);
    });
    CountingChance chance;
    TypedChance unused("");
    Onlooker onlooker(scenario);
    Narrator narrator(unused, &onlooker);
    Machine machine(scenario, program, chance, &narrator);
    const Board& board = machine.board();
    const std::int64_t wanted = std::min(most_watched, scheduler.batch(1).trials);
    Temper sum;
    std::array<double, 2> lost{};
    double trials = 0;
    double decided = 0;
    for (; trials < static_cast<double>(wanted) && (trials == 0 || chance.dice.was_asked());
         ++trials) {
        scheduler.check_in();
        chance.dice.start(scheduler.effort().seed, static_cast<std::uint64_t>(trials));
        chance.rolls = 0;
        onlooker.begin_battle();
        machine.board().load(scenario.initial);
        machine.reset();
        double lead = 0;
        for (bool is_over = false; !is_over; narrator.events().clear()) {
            is_over = machine.advance() == Machine::Stop::finished;
            if (const double margin = margin_of(scenario, board.state());
                std::abs(margin) > clear_lead) {
                sum.lead_changes += std::exchange(lead, margin) * margin < 0 ? 1 : 0;
            }
        }
        sum.rolls += chance.rolls;
        sum.rounds += board.get(row::battle, slot::round);
        sum.seconds += board.get(row::battle, slot::seconds);
        const int winner = board.verdict().winner;
        machine.board().load(in_camp_after(scenario, board.state()));
        for (int day = 1; day <= days_of_rest && winner >= 0; ++day) {
            machine.board().cells_of(row::battle)[slot::day] = day;
            machine.evaluate(day_of_rest);
        }
        decided += winner >= 0 ? 1 : 0;
        for (int side = 0; side < 2 && winner >= 0; ++side) {
            const Strength army = strength_of_side(scenario, board.state(), side);
            lost[side == winner ? 0 : 1] += army.casualties() / army.count;
        }
    }
    return {sum.rolls / trials,
            onlooker.decisions / trials,
            sum.rounds / trials,
            sum.seconds / trials,
            sum.lead_changes / trials,
            decided > 0 ? std::optional(std::array{lost[0] / decided, lost[1] / decided})
                        : std::nullopt};
}

}  // namespace muster
