// The stages `decide`, `ask` and `obey`.
#include "compile/pipelines.hpp"

#include <algorithm>

namespace muster {
namespace {

const Operand own_order = Operand{Bank::actor}.plus(slot::order);

// Holding and withdrawing are about whoever is nearest, which is nothing to choose.
bool needs_a_target(const Order& order, bool possible_reads_target) {
    return order.target && !order.to &&
           (find_key(standard_orders(), order.name) < 0
                ? possible_reads_target
                : find_key({"attack", "charge", "shoot", "flank"}, order.name) >= 0);
}

}  // namespace

PipelineCompiler::Line PipelineCompiler::line_of(int order) {
    const auto unit_or_nobody = [this](const Formula& formula) {
        return formula ? formulas_.as(Type::unit, formula) : Operand();
    };
    const Order& given = rules_.orders[order];
    return {order, nullptr, [=, &given](Label) { return unit_or_nobody(given.target); },
            [=, &given] { return unit_or_nobody(given.to); }};
}

std::optional<PipelineCompiler::Line> PipelineCompiler::line_of(const OrderLine& given) {
    if (!given.ruleset.empty() && find_key(rules_.layers, given.ruleset) < 0) {
        return std::nullopt;
    }
    Line line =
        line_of(rules_.orders.require(given.order.text, rules_.name + " order", given.order.where));
    line.when = &given.when;
    line.with = given.with;
    line.is_the_battles = true;
    if (!given.targets.empty()) {
        // Only a system's own order, such as a pursuit, follows a target that has routed.
        line.target = [this, &given](Label next) {
            const Operand found =
                out_.compute(Op::nearest_part, out_.constant(given.ruleset.empty() ? 0 : 1), {},
                             out_.program().add_list(given.targets));
            out_.jump(Op::jump_unless, next, found);
            return found;
        };
    }
    if (given.place >= 0 || given.troop_to_join >= 0) {
        line.destination = [this, &given] {
            return out_.constant(given.place >= 0 ? scenario_.row_of_place(given.place)
                                                  : scenario_.parts[given.troop_to_join].first);
        };
    }
    return line;
}

void PipelineCompiler::take_order(int order, Operand destination,
                                  std::span<const Assignment> with) {
    const Order& taken = rules_.orders[order];
    const Operand word = out_.constant(out_.values().word(taken.name));
    if (!question_.empty()) {
        out_.emit(Op::copy, answer_, word);
        out_.emit(Op::copy, answer_.plus(1), target_row);
        out_.emit(Op::copy, answer_.plus(2), destination);
        return;
    }
    write(actor_row, slot::order, word);
    write(actor_row, slot::aim, target_row);
    write(actor_row, slot::destination, destination);
    std::vector<int> relayed{slot::order, slot::aim, slot::destination};
    Names known;
    for (const Assignment& assignment : taken.with) {
        if (const int slot = scenario_.slots.index_of(assignment.name);
            slot >= 0 && scenario_.slots[slot].owner == Owner::unit) {
            relayed.push_back(slot);
        }
        known.push_back(assignment.name);
        const auto own = std::ranges::find_if(
            with, [&](const Assignment& each) { return same_key(each.name, assignment.name); });
        const Attribute* attribute = rules_.attributes.find(assignment.name);
        if (own != with.end() && attribute != nullptr && parse_number(own->value.text)) {
            Node given = Node::scalar(own->value.text, own->value.where);
            given.rename(attribute->name);
            given.as_number(attribute->range);
        }
        assign(assignment, own == with.end() ? assignment.value : own->value, false);
    }
    for (const Assignment& assignment : with) {
        if (find_key(known, assignment.name) < 0) {
            fail(assignment.where,
                 unknown("setting of " + taken.name + ",", assignment.name, known));
        }
    }
    if (scenario_.has_parts()) {
        out_.emit(Op::relay, {}, {}, {}, out_.program().add_list(std::move(relayed)));
    }
}

// An answer that has steps of its own is also an order for the round.
bool PipelineCompiler::can_be_given(const Order& order) const {
    return order.answers == question_ || (question_.empty() && !order.phases.empty());
}

// True if the line is always taken.
bool PipelineCompiler::try_line(const Line& line, Purpose purpose, Label done, Operand aimed_at) {
    const Order& order = rules_.orders[line.order];
    if (!can_be_given(order)) {
        return false;
    }
    const int temps = out_.temps_in_use();
    const Label next = out_.label();
    const int start = out_.emit(Op::bind_target, aimed_at);
    formulas_.used_target = false;
    const Operand target = line.target(next);
    const bool may_lack_target = out_.at(out_.here() - 1).op == Op::jump_unless;
    if (!formulas_.used_target) {
        out_.at(start) = {};
    }
    out_.emit(Op::bind_target, target);
    Operand destination = line.destination();
    if (!out_.constant_in(destination)) {
        const Operand kept = out_.temp();
        out_.emit(Op::copy, kept, std::exchange(destination, kept));
    }
    Truth wanted = Truth::yes;
    Truth possible = Truth::no;
    {
        const Scoped proposal(formulas_.proposed_destination, destination);
        if (line.when != nullptr) {
            const Scoped whole(formulas_.counts_whole_units, line.is_the_battles);
            wanted = formulas_.jump_if(false, *line.when, next);
        }
        const bool has_read_target = std::exchange(formulas_.used_target, false);
        possible = wanted == Truth::no ? wanted : formulas_.jump_if(false, order.possible, next);
        possible_reads_target_ = formulas_.used_target;
        formulas_.used_target = formulas_.used_target || has_read_target;
    }
    if (possible == Truth::no) {
        out_.rewind(start);
    } else if (purpose == Purpose::take) {
        take_order(line.order, destination, line.with);
    } else {
        const bool is_offered = purpose == Purpose::offer;
        out_.cue(
            {is_offered ? Cue::Kind::offer : Cue::Kind::suggest},
            out_.constant(out_.values().word(order.name)),
            is_offered && !needs_a_target(order, possible_reads_target_) ? Operand() : target_row,
            destination);
    }
    if (possible != Truth::no && purpose != Purpose::offer) {
        out_.jump(Op::jump, done);
    }
    out_.bind(next);
    out_.free_temps(temps);
    return wanted == Truth::yes && possible == Truth::yes && !may_lack_target;
}

void PipelineCompiler::try_given(std::span<const OrderLine> lines, Rows rows, Purpose purpose,
                                 Label done, Operand aimed_at) {
    if (lines.empty()) {
        return;
    }
    const Label others = out_.label();
    out_.jump(Op::jump_if_less, others, actor_row, out_.constant(rows.first));
    out_.jump(Op::jump_if_at_most, others, out_.constant(rows.end), actor_row);
    for (const OrderLine& given : lines) {
        problems_.attempt([&] {
            if (const auto line = line_of(given)) {
                try_line(*line, purpose, done, aimed_at);
            }
        });
    }
    out_.bind(others);
}

void PipelineCompiler::try_lines(Purpose purpose, Label done, Operand aimed_at) {
    const std::vector<Troop>& troops = scenario_.battle.troops;
    // Copies follow one another, and share their lines.
    for (std::size_t first = 0, end = 0; first < troops.size(); first = end) {
        while (end < troops.size() && troops[end].group == troops[first].group) {
            ++end;
        }
        try_given(troops[first].orders,
                  {scenario_.parts[first].first, scenario_.parts[end - 1].end}, purpose, done,
                  aimed_at);
    }
    for (int side = 0; side < 2; ++side) {
        try_given(scenario_.battle.sides[side].orders, scenario_.side_rows[side], purpose, done,
                  aimed_at);
    }
    for (const DoctrineLine& given : rules_.doctrine) {
        Line line = line_of(rules_.orders.index_of(given.order.text));
        if (rules_.orders[line.order].answers != question_) {
            continue;
        }
        line.when = &given.when;
        line.with = given.with;
        if (given.target) {
            line.target = [&](Label) { return formulas_.as(Type::unit, given.target); };
        }
        if (given.to) {
            line.destination = [&] { return formulas_.as(Type::unit, given.to); };
        }
        problems_.attempt([&] { try_line(line, purpose, done, aimed_at); });
    }
}

// Offers a person every order that is possible, and takes the answer, or else asks again.
void PipelineCompiler::consult(Label done, Operand aimed_at) {
    const Label by_doctrine = out_.label();
    const Label suggested = out_.label();
    const Label offered = out_.label();
    const Operand answer = out_.temp(3);
    const Operand cursor = out_.temp();
    jump_if_in_the_ranks(by_doctrine);
    out_.jump(Op::consult, by_doctrine);
    try_lines(Purpose::suggest, suggested, aimed_at);
    out_.bind(suggested);
    out_.emit(Op::consult, {}, {}, {},
              static_cast<int>(question_.empty() ? Consultation::orders : Consultation::answers),
              offered);
    for (int order = 0; order < rules_.orders.size(); ++order) {
        Line line = line_of(order);
        try_line(line, Purpose::offer, done, aimed_at);
        const auto offer_each = [&](Group group) {
            const Label next = out_.label();
            const Label end = out_.label();
            out_.emit(Op::copy, cursor);
            out_.bind(next);
            out_.emit(Op::next_member, cursor, {}, Operand().plus(static_cast<int>(Bank::it)),
                      static_cast<int>(group), end);
            try_line(line, Purpose::offer, done, aimed_at);
            out_.jump(Op::jump, next);
            out_.bind(end);
        };
        if (!can_be_given(rules_.orders[order])) {
            continue;
        }
        if (rules_.orders[order].to) {
            line.destination = [&] { return cursor; };
            offer_each(Group::places);
        } else if (needs_a_target(rules_.orders[order], possible_reads_target_)) {
            line.target = [&](Label) { return cursor; };
            offer_each(Group::enemy_units);
        }
    }
    out_.bind(offered);
    out_.emit(Op::bind_target, aimed_at);
    out_.jump(Op::ask, by_doctrine, answer);
    for (int order = 0; order < rules_.orders.size(); ++order) {
        const Label other = out_.label();
        out_.jump(Op::jump_if_unequal, other, answer,
                  out_.constant(out_.values().word(rules_.orders[order].name)));
        const Line usual = line_of(order);
        const auto given_or = [&](Operand given, const std::function<Operand()>& otherwise) {
            const Label has_one = out_.label();
            out_.jump(Op::jump_if, has_one, given);
            out_.emit(Op::copy, given, otherwise());
            out_.bind(has_one);
            return given;
        };
        try_line({order, nullptr,
                  [&](Label next) {
                      return given_or(answer.plus(1), [&] { return usual.target(next); });
                  },
                  [&] { return given_or(answer.plus(2), usual.destination); }},
                 Purpose::take, done, aimed_at);
        out_.bind(other);
    }
    out_.emit(Op::refuse, answer);
    out_.jump(Op::jump, suggested);
    out_.bind(by_doctrine);
}

// Jumps once an order is taken.
void PipelineCompiler::choose(Label done) {
    const Scoped no_rolls(formulas_.may_roll, false);
    const Scoped unnamed(formulas_.cues_modifiers, false);
    const Operand aimed_at = out_.temp();
    out_.emit(Op::copy, aimed_at, target_row);
    if (style_ == Style::at_the_table) {
        consult(done, aimed_at);
    }
    try_lines(Purpose::take, done, aimed_at);
    // An order that no line names is still checked.
    for (int order = 0; order < rules_.orders.size() && assumed_ == nullptr; ++order) {
        const int start = out_.here();
        problems_.attempt([&] { try_line(line_of(order), Purpose::take, done, aimed_at); });
        out_.rewind(start);
    }
}

void PipelineCompiler::ask(const Node& question) {
    Names questions;
    for (const Order& order : rules_.orders) {
        if (!order.answers.empty()) {
            questions.push_back(order.answers);
        }
    }
    const Scoped asking(question_, questions[question.as_choice(questions, "question")]);
    const Scoped answering(answer_, output("order", Type::word));
    output("target", Type::unit);
    output("destination", Type::unit);
    const Operand old_target = out_.temp();
    const Label done = out_.label();
    out_.emit(Op::clear, answer_, {}, {}, 3);
    out_.emit(Op::copy, old_target, target_row);
    choose(done);
    out_.bind(done);
    out_.emit(Op::bind_target, old_target);
}

void PipelineCompiler::decide(const Step& step) {
    if (!std::exchange(has_checked_orders_, only_checks_)) {
        const Label done = out_.label();
        // A part that has not yet heard from its ensign thinks for itself.
        if (scenario_.has_parts()) {
            const Label unordered = out_.label();
            out_.jump(Op::jump_unless, unordered, own_order);
            jump_if_in_the_ranks(done);
            out_.bind(unordered);
        }
        choose(done);
        out_.emit(Op::bind_target);
        for (const int slot : {slot::order, slot::aim, slot::destination}) {
            write(actor_row, slot, {});
        }
        if (scenario_.has_parts()) {
            out_.emit(Op::relay, {}, {}, {},
                      out_.program().add_list({slot::order, slot::aim, slot::destination}));
        }
        out_.bind(done);
    }
    if (narrates()) {
        out_.cue({Cue::Kind::output, "order", "", Type::word}, own_order);
    }
    speak(step);
}

void PipelineCompiler::obey(const Step& step) {
    const std::string phase = step.inputs.empty() ? "" : step.inputs[0].as_text();
    speak(step);
    const Label done = out_.label();
    const int choice = formulas_.keeper.new_choice();
    Names phases;
    for (int index = 0; index < rules_.orders.size(); ++index) {
        const Order& order = rules_.orders[index];
        const DiceKeeper::Arm arm(formulas_.keeper, choice, index);
        const Label other = out_.label();
        const int start = out_.here();
        out_.jump(Op::jump_if_unequal, other, own_order,
                  out_.constant(out_.values().word(order.name)));
        for (const Pipeline& part : order.phases) {
            phases.push_back(part.name);
            if ((!phase.empty() && !same_key(part.name, phase)) ||
                (assumed_ != nullptr && !assumed_->orders[index])) {
                continue;
            }
            if (std::ranges::count(open_, &part) > 0) {
                fail(step.origin.where, "order {} obeys itself", in_quotes(order.name));
            }
            obeyed_[index] = true;
            open_.push_back(&part);
            const std::size_t declared = formulas_.steps.size();
            shared_steps(part.steps);
            formulas_.steps.resize(declared);
            open_.pop_back();
        }
        if (out_.here() == start + 1) {
            out_.rewind(start);
        } else {
            out_.jump(Op::jump, done);
        }
        out_.bind(other);
    }
    out_.bind(done);
    if (!phase.empty() && find_key(phases, phase) < 0) {
        fail(step.inputs[0].where, unknown("phase", phase, phases));
    }
}

}  // namespace muster
