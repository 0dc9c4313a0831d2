#include "report/rule_book.hpp"

#include "compile/stage_steps.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

class Binder {
public:
    explicit Binder(const Ruleset& ruleset) : ruleset_(ruleset) {}

    std::vector<RuleSection> bind() {
        std::vector<Rule> modifiers;
        for (const ModifierGroup& group : ruleset_.modifiers) {
            modifiers.push_back({group.name, {}, false, {}, {}, {}, all(group.modifiers)});
        }
        std::vector<Rule> rulings;
        for (const std::string& ruling : ruleset_.rulings) {
            rulings.push_back({"", {ruling, "supplied"}});
        }
        const std::array lists{all(ruleset_.options),   all(ruleset_.attributes),
                               all(ruleset_.terms),     all(ruleset_.tables),
                               all(ruleset_.decks),     modifiers,
                               all(ruleset_.orders),    all(ruleset_.doctrine),
                               all(ruleset_.pipelines), all(ruleset_.charts)};
        std::vector<RuleSection> book;
        for (const std::vector<Rule>& rules : lists) {
            book.push_back({rule_section_names()[book.size()], rules});
            gather_supplied(rules, book.back().name, rulings);
        }
        book.push_back({rule_section_names().back(), std::move(rulings)});
        return book;
    }

private:
    static void gather_supplied(const std::vector<Rule>& rules, const std::string& path,
                                std::vector<Rule>& rulings) {
        for (const Rule& rule : rules) {
            const std::string name = path + "." + rule.name;
            if (rule.origin.basis == "supplied") {
                rulings.push_back({name, rule.origin, rule.changed});
            }
            gather_supplied(rule.steps, name, rulings);
        }
    }

    template <class List>
    std::vector<Rule> all(const List& list) const {
        std::vector<Rule> rules;
        for (const auto& item : list) {
            if (!is_bookkeeping(item)) {
                rules.push_back(rule_of(item));
            }
        }
        return rules;
    }

    template <class Other>
    static bool is_bookkeeping(const Other& /*rule*/) {
        return false;
    }
    static bool is_bookkeeping(const Attribute& attribute) { return attribute.bookkeeping; }
    bool is_bookkeeping(const Assignment& change) const {
        return names_bookkeeping(change.name.substr(change.name.rfind('.') + 1), change.where);
    }
    bool is_bookkeeping(const Step& step) const {
        const auto all_are = [&](const auto& list) {
            return std::ranges::all_of(list,
                                       [&](const auto& each) { return is_bookkeeping(each); });
        };
        const bool only_keeps_books = step.kind == Step::Kind::change
                                          ? all_are(step.assignments)
                                          : !step.body.empty() && all_are(step.body);
        return only_keeps_books && step.origin.basis.empty() && step.say.empty() &&
               all_are(step.otherwise);
    }
    bool names_bookkeeping(const std::string& name, const Location& where) const {
        const int index = ruleset_.find(ruleset_.attributes, fold_key(name), where);
        return index >= 0 && ruleset_.attributes[index].bookkeeping;
    }
    bool reads_bookkeeping(const Expr& expr, const Location& where) const {
        static const Names prefixes{"term",  "option", "table",    "step",
                                    "input", "result", "described"};
        const Expr* head = &expr;
        while (head->kind == Expr::Kind::member) {
            head = head->operands.data();
        }
        const bool is_a_name = expr.kind == Expr::Kind::name || expr.kind == Expr::Kind::member;
        const bool is_an_attribute =
            head->kind != Expr::Kind::name || find_key(prefixes, head->name) < 0;
        return (is_a_name && is_an_attribute && names_bookkeeping(expr.name, where)) ||
               std::ranges::any_of(expr.operands, [&](const Expr& operand) {
                   return reads_bookkeeping(operand, where);
               });
    }

    // Without those of its conditions that read bookkeeping; or nothing, if it cannot do without.
    std::string shown(const Formula& formula) const {
        if (!formula || !reads_bookkeeping(*formula.root, formula.where)) {
            return formula.text;
        }
        Names kept;
        const Expr* rest = formula.root.get();
        for (bool more = true; more; rest = rest->operands.data()) {
            more = rest->is_binary("and");
            const Expr& condition = more ? rest->operands[1] : *rest;
            if (!reads_bookkeeping(condition, formula.where)) {
                const std::string text = formula.source_of(condition);
                kept.insert(kept.begin(),
                            condition.is_binary("or") && text[0] != '(' ? "(" + text + ")" : text);
            }
        }
        return join(kept, " and ");
    }

    Fact fact(std::string key, const Formula& formula) const {
        return {std::move(key), shown(formula), "", formula};
    }

    // A borrowed rule means its lender's entry, whatever the borrower has of that name.
    template <class T>
    Fact naming(std::string key, const Node& name, const char* section,
                const Named<T>& entries) const {
        const int index = ruleset_.find(entries, fold_key(name.text), name.where);
        return index < 0 ? Fact{std::move(key), name.text}
                         : Fact{std::move(key), entries[index].name, section};
    }

    Fact input_of(const Step& stage, Node input) const {
        if (!input.is_scalar()) {
            std::erase_if(input.items, [&](const Node& item) {
                return names_bookkeeping(item.text, item.where);
            });
            return {input.key, to_yaml_line(input)};
        }
        const std::string which = stage.callee_key + "." + input.folded_key;
        if (which == "draw.deck") {
            return naming(input.key, input, "decks", ruleset_.decks);
        }
        if (which == "effect.group") {
            return naming(input.key, input, "modifiers", ruleset_.modifiers);
        }
        Fact made{input.key, input.text};
        if (which != "effect.name" && which != "obey.phase" && which != "ask.question") {
            Diagnostics().attempt([&] { made = fact(input.key, parse_formula(input)); });
        }
        return made;
    }

    // A step of one word is read as a call, but runs a stage if no pipeline has its name. Only an
    // abstract ruleset may leave the pipeline to others.
    Fact action_of(const Step& step) const {
        if (step.kind == Step::Kind::call) {
            Fact call = naming("call", step.callee, "pipelines", ruleset_.pipelines);
            const bool is_a_stage =
                call.section.empty() && (!ruleset_.abstract || is_engine_stage(step.callee_key));
            return is_a_stage ? Fact{"stage", step.callee.text} : call;
        }
        return step.kind == Step::Kind::stage  ? Fact{"stage", step.callee.text}
               : step.kind == Step::Kind::each ? Fact{"each", step.callee.text}
               : step.kind == Step::Kind::scene
                   ? Fact{"scene", scene_names()[static_cast<int>(step.scene)]}
                   : Fact();
    }

    Rule rule(const std::string& name, const Origin& origin, std::vector<Fact> facts) const {
        std::erase_if(facts, [](const Fact& fact) { return fact.text.empty(); });
        for (Fact& fact : facts) {
            fact.text = one_line(fact.text);
        }
        return {name, origin,
                ruleset_.is_house_rule && origin.layer + 1 == std::ssize(ruleset_.layers),
                std::move(facts)};
    }

    static std::string bound(double limit) {
        return std::abs(limit) >= limits::stat ? "" : format_number(limit, 6);
    }
    static const std::string& name_of(Type type) { return type_names()[static_cast<int>(type)]; }

    Rule rule_of(const Option& it) const {
        Rule made = rule(it.name, it.origin,
                         {{"type", name_of(it.type)},
                          {"value", it.value.text},
                          {"min", bound(it.range.low)},
                          {"max", bound(it.range.high)}});
        made.values = it.values;
        return made;
    }

    Rule rule_of(const Attribute& it) const {
        Rule made = rule(it.name, it.origin,
                         {{"of", owner_names()[static_cast<int>(it.owner)]},
                          {"type", name_of(it.type)},
                          {"min", bound(it.range.low)},
                          {"max", bound(it.range.high)},
                          {"shown", it.tally ? "with the results" : ""},
                          {"kept", it.lasting ? "lasting"
                                   : it.state ? "state"
                                              : ""},
                          fact("value", topmost(it.value))});
        made.values = it.values;
        return made;
    }

    Rule rule_of(const Term& it) const {
        return rule(it.name, it.origin,
                    {{"of", join(it.parameters, ", ")}, fact("value", topmost(it.value))});
    }

    Rule rule_of(const Table& it) const {
        Rule made = rule(it.name, it.origin, {});
        made.table.push_back(it.columns);
        made.table[0].insert(made.table[0].begin(), "");
        for (const Node& row : it.rows) {
            Names& line = made.table.emplace_back(1, row.key);
            std::ranges::transform(row.items, std::back_inserter(line), &Node::text);
        }
        return made;
    }

    Rule rule_of(const Deck& it) const {
        Rule made = rule(it.name, it.origin, {});
        made.table.push_back({"card", "copies"});
        for (std::size_t index = 0; index < it.cards.size(); ++index) {
            made.table.push_back({it.cards[index], std::to_string(it.counts[index])});
        }
        return made;
    }

    Rule rule_of(const Modifier& it) const {
        return rule(it.name, it.origin, {fact("add", it.add), fact("when", it.when)});
    }
    Rule rule_of(const Chart& it) const {
        return rule(it.name, it.origin, {fact("value", it.value)});
    }

    Rule rule_of(const DoctrineLine& it) const {
        return rule(it.id, it.origin,
                    {naming("do", it.order, "orders", ruleset_.orders), fact("target", it.target),
                     fact("to", it.to), fact("when", it.when)});
    }

    Rule rule_of(const Order& it) const {
        Rule made = rule(it.name, it.origin,
                         {{"answers", it.answers},
                          fact("target", it.target),
                          fact("to", it.to),
                          fact("possible", it.possible)});
        made.steps = it.phases.size() == 1 && it.phases[0].name.empty() ? all(it.phases[0].steps)
                                                                        : all(it.phases);
        return made;
    }

    Rule rule_of(const Pipeline& it) const {
        const auto listed = [](const std::vector<Parameter>& parameters) {
            Names each;
            for (const Parameter& parameter : parameters) {
                each.push_back(fmt::format("{} ({})", parameter.name, name_of(parameter.type)));
            }
            return join(each, ", ");
        };
        Rule made =
            rule(it.name, it.origin, {{"takes", listed(it.takes)}, {"gives", listed(it.gives)}});
        made.changed = false;
        made.steps = all(it.steps);
        return made;
    }

    Rule rule_of(const Step& it) const {
        const bool is_scene = it.kind == Step::Kind::scene;
        std::vector<Fact> facts{{"removed", it.removed ? "yes" : ""},
                                fact("when", it.when),
                                fact("actor", it.actor),
                                fact("target", it.target),
                                action_of(it),
                                fact(is_scene ? "who" : "where", it.who),
                                fact("rank", it.rank),
                                fact("repeat", it.times),
                                {"once", it.once ? "yes" : ""},
                                fact("until", it.until)};
        for (const Node& input : it.inputs) {
            facts.push_back(input_of(it, input));
        }
        for (const Assignment& change : it.assignments) {
            const std::string verb = it.kind == Step::Kind::let    ? "let"
                                     : it.kind == Step::Kind::give ? "give"
                                     : it.kind == Step::Kind::call
                                         ? "with"
                                         : change_names()[static_cast<int>(change.mode)];
            if (it.kind != Step::Kind::change || !is_bookkeeping(change)) {
                facts.push_back(fact(verb + " " + change.name, change.value));
                facts.back().changes = it.kind == Step::Kind::change ? change.name : "";
            }
        }
        facts.resize(it.removed ? 1 : facts.size());
        Rule made = rule(it.id, it.origin, std::move(facts));
        made.changed = made.changed || (it.removed && ruleset_.is_house_rule);
        made.steps = it.removed ? std::vector<Rule>() : all(it.body);
        if (!it.otherwise.empty() && !it.removed) {
            made.steps.push_back({"otherwise", {}, false, {}, {}, {}, all(it.otherwise)});
        }
        return made;
    }

    const Ruleset& ruleset_;
};

}  // namespace

const Names& rule_section_names() {
    static const Names names{"options", "attributes", "terms",     "tables", "decks",  "modifiers",
                             "orders",  "doctrine",   "pipelines", "charts", "rulings"};
    return names;
}

std::vector<RuleSection> rule_book(const Ruleset& ruleset) {
    return Binder(ruleset).bind();
}

}  // namespace muster
