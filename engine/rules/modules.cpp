#include "rules/modules.hpp"

#include <algorithm>

namespace muster {
namespace {

const Names hooks{"deploy", "setup", "round", "attack", "morale", "rest"};

std::string hook_of(const std::string& lender, const Node& hook) {
    return fmt::format("{}.in_{}", lender, hook.key);
}

bool is_defined(const Ruleset& rules, const Node& name) {
    const std::size_t dot = name.as_text().find('.');
    const std::string own = fold_key(name.text.substr(dot + 1));
    const std::string kind = dot == std::string::npos ? "" : fold_key(name.text.substr(0, dot));
    const auto has = [&](const auto& all) { return rules.find(all, own, name.where) >= 0; };
    return kind == "option"      ? has(rules.options)
           : kind == "table"     ? has(rules.tables)
           : kind == "term"      ? has(rules.terms)
           : kind == "order"     ? has(rules.orders)
           : kind == "pipeline"  ? has(rules.pipelines)
           : kind == "modifiers" ? has(rules.modifiers)
                                 : kind.empty() && has(rules.attributes);
}

void drop_steps_of(const Loan& loan, std::vector<Step>& steps, bool is_its_pipeline) {
    for (Step& step : steps) {
        step.removed =
            step.removed ||
            (step.slot.empty() ? is_its_pipeline && step.origin.layer <= loan.last_to_give_way
                               : step.slot == slot_names()[loan.slot]);
        drop_steps_of(loan, step.body, false);
        drop_steps_of(loan, step.otherwise, false);
    }
}

}  // namespace

const Names& slot_names() {
    static const Names names{"morale", "recovery"};
    return names;
}

const std::string& pipeline_of_slot(int slot) {
    static const Names pipelines{"morale", "rest"};
    return pipelines[slot];
}

ModuleHeading::ModuleHeading(Fields& fields) : name(fields.text("module")) {
    fields.text("about");
    fields.each_item("needs", [&](const Node& item) { needs.push_back(item); });
    fields.each_item("provides", [&](const Node& item) { provides.push_back(item); });
    when_lent = Node::map();
    fields.each_entry("when_lent", [&](const Node& hook) {
        Node::scalar(hook.key, hook.key_where).as_choice(hooks, "pipeline for a lent rule");
        when_lent.set(hook.key, hook);
    });
}

void ModuleHeading::check(const Ruleset& rules, Diagnostics& problems) const {
    for (const Node& needed : needs) {
        // An abstract ruleset may leave a pipeline to those who extend it.
        if (!is_defined(rules, needed) && !rules.abstract) {
            problems.error(needed.where, fmt::format("module {} needs {}, which {} does not have",
                                                     name, in_quotes(needed.text), rules.name));
        }
    }
    for (const Node& provided : provides) {
        if (find_key(slot_names(), provided.as_text()) < 0 && !is_defined(rules, provided)) {
            problems.error(provided.where, fmt::format("module {} does not provide {}", name,
                                                       in_quotes(provided.text)));
        }
    }
}

Node in_namespace(const Node& module, const std::string& lender) {
    const auto qualify = [&](Node& entries) {
        for (Node& entry : entries.items) {
            entry.rename(lender + "." + entry.key);
        }
    };
    Node sections = Node::map(module.where);
    for (const char* name : {"options", "tables", "decks", "terms", "modifiers", "pipelines"}) {
        if (const Node* section = module.find(name)) {
            qualify(sections.set(name, *section));
        }
    }
    if (const Node* owners = module.find("attributes")) {
        std::ranges::for_each(sections.set("attributes", *owners).items, qualify);
    }
    if (const Node* notes = module.find("notes")) {
        for (Node& note : sections.set("notes", *notes).items) {
            note.set("id", Node::scalar(lender + "." + note.text_of("id"), note.where));
        }
    }
    if (const Node* rulings = module.find("rulings")) {
        sections.set("rulings", *rulings);
    }
    if (const Node* when_lent = module.find("when_lent")) {
        for (const Node& hook : when_lent->as_map()) {
            sections.branch("pipelines").set(hook_of(lender, hook), hook);
        }
    }
    return sections;
}

void give_way(Ruleset& rules, const Loan& loan, const Node& when_lent) {
    const std::string& slot = slot_names()[loan.slot];
    const std::string& home = pipeline_of_slot(loan.slot);
    if (rules.pipelines.find(home) == nullptr && home != "rest") {
        fail(loan.where, "{} cannot borrow {}, since it has no pipeline {} to run it in",
             rules.name, slot, in_quotes(home));
    }
    for (Pipeline& pipeline : rules.pipelines) {
        if (!pipeline.name.starts_with(loan.lender + ".")) {
            drop_steps_of(loan, pipeline.steps, same_key(pipeline.name, home));
        }
    }
    for (Order& order : rules.orders) {
        for (Pipeline& phase : order.phases) {
            drop_steps_of(loan, phase.steps, false);
        }
    }
    for (const Node& hook : when_lent.items) {
        Step call{loan.lender + "." + slot,
                  "",
                  {fmt::format("The {} of {}.", slot, loan.lender), "", loan.layer, loan.where},
                  Step::Kind::call};
        call.slot = "none";
        call.callee = Node::scalar(hook_of(loan.lender, hook), loan.where);
        call.callee_key = fold_key(call.callee.text);
        rules.pipelines.add({hook.key});
        rules.pipelines[rules.pipelines.index_of(hook.key)].steps.push_back(std::move(call));
    }
}

}  // namespace muster
