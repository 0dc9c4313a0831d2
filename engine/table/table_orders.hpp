// The orders of a round: those that stand, and those that the players are asked for.
#pragma once

#include "table/decision.hpp"
#include "table/round.hpp"

namespace muster {

class TableOrders final : public Commander {
public:
    TableOrders(Round& round, std::function<void(const Step&, bool is_of_morale)> on_step)
        : round_(round), on_step_(std::move(on_step)) {}

private:
    void step_begins(const Step& step, bool is_of_morale) override { on_step_(step, is_of_morale); }
    bool commands(int actor) override;
    bool wants_offers(int actor, const Choice& suggestion, bool is_a_question) override;
    std::optional<Choice> choose(int actor, const std::vector<Choice>& possible,
                                 const Choice& suggestion) override;
    void refuses(const std::string& reason) override;

    bool asks_orders(int actor) const;
    std::optional<Choice> ask_for_order(int actor, const Prompt& prompt);
    Choice answer_to_question(const GivenOrder& given);

    Round& round_;
    std::function<void(const Step&, bool)> on_step_;
    std::optional<Decision> decision_;  // none for a question of the moment
    std::optional<std::size_t> answered_;
};

}  // namespace muster
