#include "api/flags.hpp"

#include "campaign/fielding.hpp"
#include "campaign/keeping.hpp"

#include <algorithm>

namespace muster {

std::string only_one(const Argument<Names>& rulesets) {
    if (rulesets->size() > 1) {
        throw UsageError("--{} can be given only once here", rulesets.name);
    }
    return rulesets->empty() ? "" : rulesets->front();
}

std::uint64_t given_or_drawn(const Argument<std::uint64_t>& seed) {
    return seed.is_given() ? *seed : draw_seed();
}

Luck Rolling::luck() const {
    forbid_together({&dice, &trial});
    if (trial.is_given() && !seed.is_given()) {
        throw UsageError("--trial needs the --seed of the trials");
    }
    return {given_or_drawn(seed), static_cast<std::uint64_t>(*trial), dice.if_given()};
}

bool can_borrow_an_army(const Command* command) {
    return command != nullptr &&
           std::ranges::any_of(command->operands,
                               [](const AnyArgument* operand) {
                                   return operand->role == Role::battle &&
                                          operand->placeholder != "ROSTER";
                               }) &&
           std::ranges::count(command->flags, "campaign", &AnyArgument::name) == 0;
}

Question Changes::applied_to(Question question, std::optional<int> rounds) const {
    question.rulesets = *ruleset;
    question.changes = {"", "", *option, *set, *without, rounds};
    if (!campaign.is_given()) {
        return question;
    }
    return question_in(opened_campaign(*campaign, question.library, question.warn), question);
}

ScenarioPtr Changes::scenario(Question question, std::optional<int> rounds) const {
    return applied_to(std::move(question), rounds).scenario({"", only_one(ruleset)});
}

Effort Sampling::effort(const Context& context) const {
    forbid_together({&trials, &within, &exact});
    return {given_or_drawn(seed), *trials, within->of_one, *exact, *threads, context.watch};
}

Question Comparing::applied_to(Question question) const {
    const Question asked = sampling.applied_to(std::move(question));
    const bool runs_one = vary.is_given() && asked.rulesets.empty();
    return runs_one ? asked : for_several(asked);
}

std::vector<Sweep> Comparing::sweeps() const {
    std::vector<Sweep> all;
    std::ranges::transform(*vary, std::back_inserter(all), parse_sweep);
    return all;
}

Question for_several(Question question) {
    for (const std::string& option : question.changes.options) {
        if (option.substr(0, option.find('=')).find('.') == std::string::npos &&
            question.rulesets.size() != 1) {
            throw UsageError("several rulesets run here, so write --option RULESET.{}", option);
        }
    }
    question.runs_several = true;
    return question;
}

}  // namespace muster
