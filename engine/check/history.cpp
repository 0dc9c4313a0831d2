#include "check/history.hpp"

#include "dice/rolling.hpp"
#include "machine/machine.hpp"

namespace muster {
namespace {

// A draw lands on one of so many points of a deck, none of which a few missing cards can move on to
// another card.
constexpr int points_in_a_deck = 1024;
constexpr std::int64_t cards_in_a_thick_deck = 1 << 30;

Names identities_in(const Scenario& scenario) {
    Names identities;
    for (int row = 0; row < scenario.row_count(); ++row) {
        const int troop = scenario.rows[row].troop;
        if (!scenario.unit_rows().holds(row)) {
            // A place that an order names by its coordinates is known by its seniority.
            identities.push_back(
                scenario.place_rows.holds(row)
                    ? fmt::format("place {}", scenario.at(scenario.initial, row, slot::seniority))
                : row >= row::first_side ? undisguised_name(scenario.rows[row].name)
                                         : "");
            continue;
        }
        const Rows parts = scenario.parts[troop];
        identities.push_back(
            undisguised_name(scenario.battle.troops[troop].name) +
            (parts.size() > 1 ? fmt::format(" (part {})", row - parts.first + 1) : ""));
    }
    return identities;
}

class OwnDice final : public Chance {
public:
    OwnDice(const Names& identities, std::uint64_t seed) {
        for (const std::string& identity : identities) {
            marks_.push_back(hash_text(identity, seed));
        }
    }

    void serve(const Machine& machine) { machine_ = &machine; }
    bool was_asked() const { return asked_; }

    double total(Throw roll) override {
        Generator& own = own_dice();
        return roll_pool(roll.dice->pool(),
                         [&](const DiceGroup& die) { return roll_face(die, own); }) +
               roll.bonus;
    }

    int draw(std::span<const std::int32_t> weights) override {
        if (const std::span<const Turn> tied = machine_->tied_turns(); !tied.empty()) {
            return first_of(tied);
        }
        const double all = std::accumulate(weights.begin(), weights.end(), 0.0);
        double point = all * (own_dice().face(points_in_a_deck) - 0.5) / points_in_a_deck;
        int index = 0;
        while (point >= weights[index]) {
            point -= weights[index++];
        }
        return index;
    }

private:
    Generator* generator_for_many() override { return &own_dice(); }

    // A defender rolls in his attacker's turn, so the dice are also the step's and the target's.
    Generator& own_dice() {
        asked_ = true;
        const std::uint64_t own = hash_text(machine_->site().step, marks_[machine_->actor()]);
        const std::uint64_t other = marks_[machine_->is_ranking() ? 0 : machine_->target()];
        return dice_.try_emplace({own, other}, own, other).first->second;
    }

    int first_of(std::span<const Turn> tied) {
        asked_ = true;
        ++ties_;
        const auto lot = [&](const Turn& turn) {
            return Generator(marks_[turn.actor] + ties_, marks_[std::max(0, turn.target)]).place();
        };
        return static_cast<int>(std::ranges::min_element(tied, {}, lot) - tied.begin());
    }

    const Machine* machine_ = nullptr;
    std::vector<std::uint64_t> marks_;  // by row
    std::map<std::pair<std::uint64_t, std::uint64_t>, Generator> dice_;
    std::uint64_t ties_ = 0;
    bool asked_ = false;
};

std::map<std::string, History::Part> parts_on(const Board& board, const Names& identities) {
    std::map<std::string, History::Part> parts;
    const Scenario& scenario = board.scenario();
    for (int row = row::first_unit; row < scenario.unit_rows().end; ++row) {
        parts[identities[row]] = {board.position(row) - scenario.field * 0.5,
                                  board.get(row, slot::standing), board.status(row)};
    }
    return parts;
}

std::string difference_in(const History::Part& own, const History::Part& other,
                          const Disguise& disguise) {
    if (std::abs(own.standing - other.standing) > 1e-6) {
        return fmt::format("has {:g} standing in place of {:g}", other.standing, own.standing);
    }
    if (own.status != other.status) {
        return fmt::format("is {} in place of {}",
                           status_names()[static_cast<int>(other.status) - 1],
                           status_names()[static_cast<int>(own.status) - 1]);
    }
    const double apart = (disguise.moved(own.at) - other.at).length();
    return apart > 0.01 && own.status != Status::spare
               ? fmt::format("stands {:.2f} m from where it did", apart)
               : "";
}

}  // namespace

void thicken_decks(Ruleset& rules) {
    for (Deck& deck : rules.decks) {
        std::vector<int>& counts = deck.counts;
        const std::int64_t copies =
            cards_in_a_thick_deck / std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
        for (int& count : counts) {
            count *= static_cast<int>(std::max<std::int64_t>(1, copies));
        }
    }
}

History history_of(const Scenario& scenario, const Program& program, std::uint64_t seed) {
    const Names identities = identities_in(scenario);
    OwnDice dice(identities, seed);
    Machine machine(scenario, program, dice);
    dice.serve(machine);
    History history{{parts_on(machine.board(), identities)}};
    for (bool more = true; more;) {
        more = machine.advance() != Machine::Stop::finished;
        history.rounds.push_back(parts_on(machine.board(), identities));
    }
    const int winner = machine.board().verdict().winner;
    history.winner = winner < 0 ? "" : identities[row::first_side + winner];
    history.has_dice = dice.was_asked();
    return history;
}

std::string first_difference(const History& plain, const History& other, const Disguise& disguise) {
    for (std::size_t round = 0; round < std::min(plain.rounds.size(), other.rounds.size());
         ++round) {
        for (const auto& [name, part] : plain.rounds[round]) {
            const auto twin = other.rounds[round].find(name);
            const std::string difference = twin == other.rounds[round].end()
                                               ? "is missing"
                                               : difference_in(part, twin->second, disguise);
            if (!difference.empty()) {
                return fmt::format("after round {}, {} {}", round, name, difference);
            }
        }
    }
    return plain.winner == other.winner && plain.rounds.size() == other.rounds.size()
               ? ""
               : "it ends otherwise";
}

}  // namespace muster
