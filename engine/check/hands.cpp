#include "check/hands.hpp"

#include <boost/algorithm/string/split.hpp>

namespace muster {
namespace {

class LookingGlass {
public:
    bool has_changed_something() const { return changed_; }

    template <class... Things>
    void reflect_all(Things&... things) {
        (reflect(things), ...);
    }

private:
    void reflect(std::string& word) {
        if (const std::string key = fold_key(word); key == "left" || key == "right") {
            word = key == "left" ? "right" : "left";
            changed_ = true;
        }
    }

    void reflect(Expr& expr) {
        if (expr.kind == Expr::Kind::word) {
            reflect_all(expr.name, expr.key);
        }
        reflect(expr.operands);
    }

    void reflect(Formula& formula) {
        if (formula) {
            Expr root = *formula.root;
            reflect(root);
            formula.root = std::make_shared<const Expr>(std::move(root));
        }
    }

    // A stage's input is a formula that has not been parsed yet.
    void reflect_input(Node& input) {
        Names pieces;
        boost::split(pieces, input.text, [](char letter) { return letter == '\''; });
        for (std::size_t quoted = 1; quoted < pieces.size(); quoted += 2) {
            reflect(pieces[quoted]);
        }
        input.text = join(pieces, "'");
        for (Node& item : input.items) {
            reflect_input(item);
        }
    }

    void reflect(Step& step) {
        reflect_all(step.when, step.actor, step.target, step.body, step.otherwise, step.assignments,
                    step.times, step.until, step.who, step.rank);
        for (Node& input : step.inputs) {
            reflect_input(input);
        }
    }

    void reflect(Table& table) {
        reflect(table.columns);
        for (Node& row : table.rows) {
            reflect_all(row.key, row.folded_key);
        }
    }

    void reflect(Assignment& assignment) { reflect(assignment.value); }
    void reflect(Term& term) { reflect(term.value); }
    void reflect(Attribute& attribute) { reflect_all(attribute.value, attribute.values); }
    void reflect(Modifier& modifier) { reflect_all(modifier.when, modifier.add); }
    void reflect(ModifierGroup& group) { reflect(group.modifiers); }
    void reflect(Pipeline& pipeline) { reflect(pipeline.steps); }
    void reflect(DoctrineLine& line) { reflect_all(line.when, line.target, line.to, line.with); }
    void reflect(Order& order) {
        reflect_all(order.target, order.to, order.possible, order.with, order.phases);
    }

    template <class T>
    void reflect(std::vector<T>& items) {
        for (T& item : items) {
            reflect(item);
        }
    }

    template <class T>
    void reflect(Named<T>& items) {
        for (int index = 0; index < items.size(); ++index) {
            reflect(items[index]);
        }
    }

    bool changed_ = false;
};

}  // namespace

bool swap_hands(Ruleset& rules) {
    LookingGlass glass;
    glass.reflect_all(rules.tables, rules.terms, rules.attributes, rules.modifiers, rules.orders,
                      rules.doctrine, rules.pipelines);
    return glass.has_changed_something();
}

}  // namespace muster
