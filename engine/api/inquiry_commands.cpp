// The commands that explain: each fights many variants of a battle.
#include "api/answers.hpp"
#include "report/inquiry_reports.hpp"

namespace muster {
namespace {

constexpr int trials_for_a_finding = 1000;
constexpr int trials_for_a_pair = 400;

struct WhyCommand : Command {
    WhyCommand()
        : Command("why", "Find what decides a battle, and why the rulesets disagree.",
                  {"ford.yaml", "ford.yaml --ruleset my-rules --output why.html"}) {}

    Argument<Path> battle{this, battle_operand};
    Comparing comparing{this, trials_for_a_finding};

    Answer answer(const Context& context) const override {
        const Effort effort = comparing.sampling.effort(context);
        const Question question =
            comparing.applied_to(seeded(context.question(*battle), effort.seed));
        return answer_with(why(question, comparing.sweeps(), effort), why_json, causes_page);
    }
};

struct AdviseCommand : Command {
    AdviseCommand()
        : Command("advise", "Search for better orders for one side.", {"ford.yaml --side Barony"}) {
    }

    Argument<Path> battle{this, battle_operand};
    Argument<Node> side{this, {"side", "SIDE", "The side to advise."}};
    Comparing comparing{this, trials_for_a_finding};

    Answer answer(const Context& context) const override {
        const Node& advised = side.required();
        const Effort effort = comparing.sampling.effort(context);
        const Question question =
            comparing.applied_to(seeded(context.question(*battle), effort.seed));
        return answer_with(advise(question, advised, comparing.sweeps(), effort), advice_json,
                           advice_page);
    }
};

struct PriceCommand : Command {
    PriceCommand()
        : Command("price", "Fit a cost to each type of a roster, so that equal budgets are even.",
                  {"troops.csv --set field.gap=200", "troops.csv --type Knights --type Pikemen"}) {}

    Argument<Path> roster{this, operand<Path>("file", "ROSTER", Role::battle)};
    Argument<Names> columns{this, flag::columns};
    Argument<Names> types{this, flag::types};
    Argument<int> budget{this, flag::budget};
    Comparing comparing{this, trials_for_a_pair};

    Answer answer(const Context& context) const override {
        const Effort effort = comparing.sampling.effort(context);
        const Question question =
            comparing.applied_to(about_roster(*roster, columns, context, effort.seed));
        return answer_with(price(question, *types, budget.if_given(), comparing.sweeps(), effort),
                           prices_json, prices_page);
    }
};

struct ProfileCommand : Command {
    ProfileCommand()
        : Command("profile",
                  "Show what each ruleset rewards, how bloody it is, and how long it takes.",
                  {"", "--ruleset my-rules --output profile.html"}) {}

    Comparing comparing{this, trials_for_a_finding};

    Answer answer(const Context& context) const override {
        const Effort effort = comparing.sampling.effort(context);
        const Question question =
            comparing.applied_to(context.heeded(probes_question(context.library)));
        return answer_with(profile(question, comparing.sweeps(), effort), profile_json,
                           profile_page);
    }
};

}  // namespace

void add_inquiry_commands(Commands& commands) {
    add_commands<WhyCommand, AdviseCommand, PriceCommand, ProfileCommand>(commands);
}

}  // namespace muster
