#include "report/rule_links.hpp"

#include <algorithm>

namespace muster {
namespace {

std::string path_to_step(const Rule& rule, const std::string& id) {
    for (const Rule& step : rule.steps) {
        // A phase of an order is no step, and has no place in a file.
        const bool is_it = step.origin.where.source && same_key(step.name, id);
        if (const std::string path = is_it ? step.name : path_to_step(step, id); !path.empty()) {
            return rule.name + "." + path;
        }
    }
    return "";
}

class LinkFinder {
public:
    LinkFinder(const Formula& formula, const Rule& whole, const std::string& section,
               const Ruleset& ruleset)
        : formula_(formula), whole_(whole), section_(section), ruleset_(ruleset) {}

    std::vector<RuleLink> find() {
        visit(*formula_.root);
        std::ranges::sort(links_, {}, &RuleLink::begin);
        return std::move(links_);
    }

private:
    using Parts = std::span<const Expr* const>;

    void visit(const Expr& expr) {
        if (expr.kind == Expr::Kind::name || expr.kind == Expr::Kind::member) {
            return follow(expr);
        }
        std::span<const Expr> operands = expr.operands;
        if (expr.kind == Expr::Kind::call && operands[0].kind == Expr::Kind::name) {
            if (operands.size() == 2 && find_key({"modifiers", "effects"}, operands[0].key) >= 0) {
                link(parts_of(operands[1]), "modifiers", ruleset_.modifiers);
                return;
            }
            operands = operands.subspan(1);
        }
        if ((expr.is_binary("==") || expr.is_binary("!=")) && operands[0].key == "order" &&
            operands[1].kind == Expr::Kind::word) {
            if (const Order* order = ruleset_.orders.find(operands[1].name)) {
                add(operands[1], operands[1], "orders", order->name);
            }
        }
        for (const Expr& operand : operands) {
            visit(operand);
        }
    }

    // Of a.b.c, from the left.
    static std::vector<const Expr*> parts_of(const Expr& expr) {
        std::vector<const Expr*> parts{&expr};
        while (parts[0]->kind == Expr::Kind::member) {
            parts.insert(parts.begin(), parts[0]->operands.data());
        }
        return parts;
    }

    void follow(const Expr& path) {
        const std::vector<const Expr*> parts = parts_of(path);
        for (std::size_t at = follow_prefix(parts);
             at < parts.size() && parts[at]->key != "described";) {
            at += link(Parts(parts).subspan(at), "attributes", ruleset_.attributes);
        }
    }

    // Returns how many of the parts come before those that may be attributes.
    std::size_t follow_prefix(Parts parts) {
        const Expr& head = *parts[0];
        if (head.kind != Expr::Kind::name) {
            visit(head);
            const bool has_columns =
                head.kind == Expr::Kind::call && parts_of(head.operands[0])[0]->is_name("table");
            return has_columns ? 2 : 1;
        }
        const Term* term = section_ == "terms" ? ruleset_.terms.find(whole_.name) : nullptr;
        if (term != nullptr && find_key(term->parameters, head.key) >= 0) {
            return 1;
        }
        if (parts.size() == 1) {
            return 0;
        }
        if (head.key == "step") {
            if (const std::string path = path_to_step(whole_, parts[1]->key); !path.empty()) {
                add(*parts[1], *parts[1], section_, path);
            }
            return 3;
        }
        const Parts rest = parts.subspan(1);
        return head.key == "option"  ? 1 + link(rest, "options", ruleset_.options)
               : head.key == "table" ? 1 + link(rest, "tables", ruleset_.tables)
               : head.key == "term"  ? 1 + link(rest, "terms", ruleset_.terms)
               : find_key({"input", "result", "chart"}, head.key) >= 0 ? 2
                                                                       : 0;
    }

    // Returns how many parts the name took up, since a lender's name and the next are one.
    template <class T>
    std::size_t link(Parts parts, const char* section, const Named<T>& entries) {
        const bool is_lent = parts.size() > 1 && ruleset_.loan_from(parts[0]->key) != nullptr;
        const std::string key = parts[0]->key + (is_lent ? "." + parts[1]->key : "");
        if (const int index = ruleset_.find(entries, key, formula_.where); index >= 0) {
            add(*parts[0], *parts[is_lent ? 1 : 0], section, entries[index].name);
        }
        return is_lent ? 2 : 1;
    }

    void add(const Expr& first, const Expr& last, const std::string& section,
             const std::string& entry) {
        // A part's extent takes in what it is a member of, and any brackets round it.
        const auto start_of = [&](const Expr& part) {
            return formula_.text.rfind(part.name, part.end - part.name.size());
        };
        links_.push_back({start_of(first), start_of(last) + last.name.size(), section, entry});
    }

    const Formula& formula_;
    const Rule& whole_;
    const std::string& section_;
    const Ruleset& ruleset_;
    std::vector<RuleLink> links_;
};

}  // namespace

std::vector<RuleLink> links_in(const std::string& text, const Location& where, const Rule& whole,
                               const std::string& section, const Ruleset& ruleset) {
    Formula formula;
    Diagnostics().attempt([&] { formula = parse_formula(text, where); });
    return formula ? LinkFinder(formula, whole, section, ruleset).find() : std::vector<RuleLink>();
}

}  // namespace muster
