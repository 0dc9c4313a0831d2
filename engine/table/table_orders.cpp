#include "table/table_orders.hpp"

#include <algorithm>

namespace muster {

bool TableOrders::asks_orders(int actor) const {
    return round_.now.control.asks_orders(round_.scenario(), actor, round_.now.round);
}

bool TableOrders::commands(int actor) {
    decision_.reset();
    answered_.reset();
    const Standing* standing = round_.scenario().unit_rows().holds(actor)
                                   ? round_.now.control.standing.of(round_.scenario(), actor)
                                   : nullptr;
    return asks_orders(actor) || (standing != nullptr && standing->order);
}

bool TableOrders::wants_offers(int actor, const Choice& suggestion, bool is_a_question) {
    if (!decision_ && !is_a_question && round_.scenario().unit_rows().holds(actor)) {
        decision_.emplace(round_.now.control.standing, round_.board(), round_.machine->values(),
                          actor, suggestion);
    }
    return asks_orders(actor) && (!decision_ || decision_->needs_its_player());
}

std::optional<Choice> TableOrders::choose(int actor, const std::vector<Choice>& possible,
                                          const Choice& suggestion) {
    std::optional<Choice> suggested = decision_ ? decision_->as_before() : std::nullopt;
    Prompt prompt{Prompt::Kind::order,   0,  0,      round_.machine->site().step,
                  round_.name_of(actor), "", "order"};
    prompt.suggests_carrying_on = suggested.has_value();
    suggested = suggested || suggestion.order == 0 ? suggested : suggestion;
    prompt.has_suggestion = suggested.has_value();
    prompt.offers = possible.empty() ? std::vector<Offer>()
                                     : offers_of(possible, suggested, actor, round_.board(),
                                                 round_.machine->values());
    if (prompt.offers.size() <= (suggested ? 1U : 0U)) {
        return decision_ ? decision_->next_try() : std::nullopt;
    }
    prompt.addressee = decision_ ? decision_->addressee() : round_.board().name_as_one(actor);
    prompt.side = round_.board().side_of(actor);
    prompt.is_a_question = !decision_;
    prompt.news = decision_ ? decision_->news() : "";
    return ask_for_order(actor, prompt);
}

std::optional<Choice> TableOrders::ask_for_order(int actor, const Prompt& prompt) {
    if (round_.board().rank.shared && !round_.secret_from) {
        round_.secret_from = round_.narrator.events().size();
    }
    const std::size_t first_said = round_.next();
    const auto was_told = [&] {
        return decision_ &&
               std::any_of(round_.entries.begin() + static_cast<long>(first_said),
                           round_.entries.begin() + static_cast<long>(round_.next()),
                           [&](const Entry& entry) {
                               const auto* told =
                                   std::get_if<Instructions>(entry.as<ControlChange>());
                               return told != nullptr &&
                                      std::ranges::count(told->whom, prompt.addressee) > 0;
                           });
    };
    const auto index = round_.ask(prompt, [&] { return asks_orders(actor) && !was_told(); });
    const GivenOrder* given = index ? round_.entries[*index].as<GivenOrder>() : nullptr;
    if (given != nullptr) {
        answered_ = index;
        round_.blaming(*index, [&] {
            check_targets(*given, round_.board().side_of(actor), round_.scenario());
        });
        round_.narrator.tell(
            round_.board(), "orders", actor,
            fmt::format("Orders for {}: {}.", prompt.addressee, join(words_of(given->text), " ")));
    }
    if (!decision_) {
        return given != nullptr ? std::optional(answer_to_question(*given)) : std::nullopt;
    }
    const bool carries_on = !index || (given == nullptr && prompt.suggests_carrying_on &&
                                       !round_.entries[*index].as<Proceed>()->by_doctrine);
    carries_on ? decision_->go_on()
               : decision_->give(given != nullptr ? std::optional(*given) : std::nullopt);
    if (given != nullptr && !decision_->as_before()) {
        throw round_.mismatch(*index, "that target is out of the fight");
    }
    return decision_->next_try();
}

Choice TableOrders::answer_to_question(const GivenOrder& given) {
    return {1.0 * round_.machine->values().word(round_.scenario().rules.orders[given.order].name),
            given.targets.empty() ? row::nobody : given.targets[0],
            given.destinations.empty() ? row::nobody : given.destinations[0]};
}

void TableOrders::refuses(const std::string& reason) {
    if (!(decision_ && decision_->refuse(reason)) && answered_) {
        throw round_.mismatch(*answered_, reason);
    }
}

}  // namespace muster
