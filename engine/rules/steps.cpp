#include "rules/steps.hpp"

#include "rules/modules.hpp"

#include <set>

namespace muster {
namespace {

class StepReader {
public:
    explicit StepReader(const RuleReader& reader) : reader_(reader) {}

    std::vector<Step> list(const Node& node) {
        std::vector<Step> steps;
        for (const Node& item : node.as_list()) {
            reader_.problems.attempt([&] {
                Step& read = steps.emplace_back(step(item));
                read.key = fold_key(read.id);
                read.callee_key = fold_key(read.callee.text);
            });
        }
        return steps;
    }

private:
    Step step(const Node& node) {
        Step step;
        if (node.is_scalar()) {
            step.id = node.as_name();
            step.origin = {"", "", reader_.layer_of(node), node.where, reader_.module_of(node)};
            step.kind = Step::Kind::call;
            step.callee = node;
            return step;
        }
        Fields fields(node, "a step", reader_.problems);
        step.id = fields.name("id");
        if (!step.id.empty() && !ids_.insert(fold_key(step.id)).second) {
            fail(node.where, "another step of this pipeline has the id {}", in_quotes(step.id));
        }
        step.origin = reader_.origin(node, fields);
        step.removed = fields.flag("removed");
        step.roll_name = fields.text("roll_name");
        fields.with("part_of", [&](const Node& slot) {
            Names choices = slot_names();
            choices.emplace_back("none");
            step.slot = choices[slot.as_choice(choices, "slot")];
        });
        step.when = RuleReader::formula(fields, "when");
        step.actor = RuleReader::formula(fields, "actor");
        step.target = RuleReader::formula(fields, "target");
        fields.each_item("say", [&](const Node& item) { step.say.push_back(saying(item)); });
        fields.with("otherwise", [&](const Node& steps) { step.otherwise = list(steps); });
        read_action(fields, step);
        return step;
    }

    Saying saying(const Node& node) const {
        if (!node.is_map()) {
            return {{}, parse_sentence(node)};
        }
        Fields fields(node, "a sentence (put one that starts with { in quotes)", reader_.problems);
        Saying saying{RuleReader::formula(fields, "when"), {}};
        if (const Node* text = fields.require("text")) {
            saying.sentence = parse_sentence(*text);
        }
        fields.reject_unread();
        return saying;
    }

    void read_action(Fields& fields, Step& step) {
        const auto is = [&](std::string_view key, Step::Kind kind) {
            const Node* found = fields.find(key);
            if (found != nullptr) {
                step.kind = kind;
                step.callee = found->is_scalar() ? *found : Node::scalar("", found->where);
            }
            return found != nullptr;
        };
        if (is("stage", Step::Kind::stage)) {
            for (const Node* input : fields.unread()) {
                step.inputs.push_back(*input);
            }
            return;
        }
        if (is("let", Step::Kind::let)) {
            step.assignments = RuleReader::assignments(fields, "let");
        } else if (is("give", Step::Kind::give)) {
            step.assignments = RuleReader::assignments(fields, "give");
        } else if (is("call", Step::Kind::call)) {
            step.assignments = RuleReader::assignments(fields, "with");
        } else if (is("repeat", Step::Kind::repeat)) {
            step.times = RuleReader::formula(fields, "repeat");
            step.until = RuleReader::formula(fields, "until");
        } else if (is("each", Step::Kind::each)) {
            step.who = RuleReader::formula(fields, "where");
        } else if (is("scene", Step::Kind::scene)) {
            read_scene(fields, step);
        } else if (!is("do", Step::Kind::block)) {
            read_changes(fields, step);
        }
        if (step.kind >= Step::Kind::block) {
            if (const Node* body = fields.require("do")) {
                step.body = list(*body);
            }
        }
        reject_second_action(fields, step);
    }

    static void reject_second_action(Fields& fields, const Step& step) {
        static const Names actions{"let", "give", "set", "add", "raise", "lower", "call", "do"};
        for (const Node* extra : fields.unread()) {
            if (find_key(actions, extra->key) >= 0) {
                fail(extra->key_where, "step {} does one thing already; give {} a step of its own",
                     in_quotes(step.id), in_quotes(extra->key));
            }
        }
        fields.reject_unread();
    }

    static void read_scene(Fields& fields, Step& step) {
        step.scene = static_cast<SceneKind>(fields.choice("scene", scene_names()));
        step.who = RuleReader::formula(fields, "who");
        step.rank = RuleReader::formula(fields, "rank");
        step.ties =
            static_cast<Ties>(fields.choice("ties", {"together", "random", "listed", "seniority"}));
        step.judge = fields.flag("judge", true);
    }

    // In the order written.
    static void read_changes(Fields& fields, Step& step) {
        for (const Node* item : fields.unread()) {
            if (const int mode = find_key(change_names(), item->key); mode >= 0) {
                step.kind = Step::Kind::change;
                for (Assignment& assignment : RuleReader::assignments(fields, item->key)) {
                    assignment.mode = static_cast<Assignment::Mode>(mode);
                    step.assignments.push_back(std::move(assignment));
                }
            }
        }
    }

    const RuleReader& reader_;
    std::set<std::string> ids_;
};

}  // namespace

const Names& scene_names() {
    static const Names names{"unit", "hero", "all", "side", "scheduled"};
    return names;
}

const Names& change_names() {
    static const Names names{"set", "add", "raise", "lower"};
    return names;
}

Origin RuleReader::origin(const Node& node, Fields& fields) const {
    static const Names bases{"printed", "base-game", "supplied"};
    Origin origin{fields.text("about"), "", layer_of(node),
                  node.key.empty() ? node.where : node.key_where, module_of(node)};
    fields.with("basis", [&](const Node& basis) { origin.basis = bases[basis.as_choice(bases)]; });
    return origin;
}

Formula RuleReader::formula(Fields& fields, std::string_view key) {
    Formula formula;
    fields.with(key, [&](const Node& node) { formula = parse_formula(node); });
    return formula;
}

std::vector<Assignment> RuleReader::assignments(Fields& fields, std::string_view key) {
    std::vector<Assignment> all;
    fields.each_entry(key, [&](const Node& node) {
        all.push_back({node.key, node.key_where, parse_formula(node)});
    });
    return all;
}

std::vector<Step> RuleReader::steps(const Node& list) const {
    return StepReader(*this).list(list);
}

}  // namespace muster
