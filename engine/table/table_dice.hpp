// The dice of a round: typed by whoever is asked for them, and otherwise rolled.
#pragma once

#include "table/round.hpp"

namespace muster {

class TableDice final : public OpenChance {
public:
    explicit TableDice(Round& round) : round_(round) {}

    // So that a prompt can say what a roll is for.
    void note_step(const Step& step, bool is_of_morale);

private:
    Generator* generator_for_many() override;
    Roll answer(const Pool& pool) override;
    std::int64_t successes(Throw roll, std::int64_t tries, double at_least) override;
    std::vector<std::int64_t> grades(Throw roll, std::int64_t tries,
                                     std::span<const double> thresholds) override;
    // The entry with the faces, if the roller is asked and types them.
    std::optional<std::size_t> ask_for_roll(const Pool& pool, std::int64_t tries = 0,
                                            double at_least = 0);

    Round& round_;
    // The last step of each id to begin, and whether it is of morale.
    std::unordered_map<std::string_view, std::pair<const Step*, bool>> steps_;
    bool is_in_a_pool_ = false;
    std::optional<TypedDice> pool_faces_;
};

}  // namespace muster
