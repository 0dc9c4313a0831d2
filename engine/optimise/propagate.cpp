// One walk forward through the code, which carries what is known along every jump.
#include "optimise/knowledge.hpp"
#include "optimise/passes.hpp"
#include "optimise/rewrite.hpp"

#include <algorithm>
#include <map>

namespace muster {
namespace {

using Does = Opcode::Effect;
using Role = Opcode::Role;

class Propagator {
public:
    Propagator(Program& program, const Scenario& scenario)
        : program_(program),
          scenario_(scenario),
          symbols_(program, scenario),
          out_(program),
          loop_end_(program.code.size(), -1) {}

    void run() {
        find_loops();
        for (const int entry : program_.entries) {
            arriving_.emplace(entry, Knowledge(symbols_));
        }
        for (position_ = 0; position_ < std::ssize(program_.code); ++position_) {
            arrive();
            if (known_) {
                visit(program_.code[position_]);
            }
        }
        out_.finish();
    }

private:
    // A test jumps if a comparison comes out this way.
    struct Question {
        Op op = Op::jump_if_equal;
        Symbol a = no_symbol;
        Symbol b = no_symbol;
        bool jumps_if = true;
    };

    void find_loops() {
        for (int position = 0; position < std::ssize(program_.code); ++position) {
            each_jump(program_, program_.code[position],
                      [&](int to) { loop_end_[to] = to <= position ? position : loop_end_[to]; });
        }
    }

    void arrive() {
        const auto jumps = arriving_.extract(position_);
        if (jumps && known_ && (landing(position_, *known_) > position_ + 1 || folds(position_))) {
            leave(position_);
        }
        out_.reach(position_);
        if (jumps && known_) {
            known_->meet(jumps.mapped());
        } else if (jumps) {
            known_ = std::move(jumps.mapped());
        }
        // Steps give back the actor that they borrow, so he is the same at each pass.
        for (int at = position_, end = loop_end_[at]; known_ && at <= end; ++at) {
            end = std::max(end, loop_end_[at]);
            if (program_.code[at].op != Op::bind_actor) {
                forget_what_changes(program_.code[at]);
            }
        }
    }

    void forget_what_changes(const Instruction& in) {
        const Does effect = opcode_of(in.op).effect;
        each_written(in, scenario_, [&](Registers some) { known_->forget(some); });
        if (in.op == Op::checkpoint) {
            // The solver comes back here with other values in the registers.
            const Symbol actor = value_of(actor_row);
            known_.emplace(symbols_).hold(actor_row, actor);
        } else if (in.op == Op::relay) {
            const std::vector<int>& slots = program_.lists[in.detail];
            std::ranges::for_each(slots, [&](int slot) { forget_slot(slot); });
        } else if (effect == Does::assigns) {
            forget_slot(in.detail);
        } else if (effect == Does::upsets) {
            known_->forget_state();
        }
    }

    void forget_slot(int slot) {
        stands_alone(slot) ? known_->forget_slot(slot) : known_->forget_state();
    }

    Symbol value_of(Operand operand, Knowledge& known) {
        return known.value_of(operand, scenario_, program_);
    }
    Symbol value_of(Operand operand) { return value_of(operand, *known_); }

    // Where a value can be read without working it out.
    std::optional<Operand> home_of(Symbol symbol) {
        for (const auto& place : {symbols_[symbol].home, symbols_[symbol].own}) {
            if (place &&
                (is_register(*place) ? known_->held_in(*place) : value_of(*place)) == symbol) {
                return place;
            }
        }
        return std::nullopt;
    }

    Operand plainest(Operand operand) {
        const Symbol symbol = value_of(operand);
        if (const auto home = home_of(symbol);
            home && (is_register(operand) || home->bank == Bank::constant)) {
            return *home;
        }
        symbols_[symbol].home = operand;
        return operand;
    }

    // A cell of a row that is known, or has a role, needs no `load`.
    std::optional<Operand> address_of(Symbol row, int slot) {
        if (const auto fixed = symbols_[row].constant; fixed >= row::battle) {
            return cell_of(static_cast<int>(*fixed), slot, scenario_);
        }
        for (const Bank bank : {Bank::actor, Bank::target, Bank::it}) {
            if (known_->held_in(role_of(bank)) == row) {
                return Operand{bank}.plus(slot);
            }
        }
        return std::nullopt;
    }

    static Operand destination_of(const Instruction& in) {
        return opcode_of(in.op).effect == Does::binds ? roles_bound_by(in)[0] : in.a;
    }

    // `no_symbol` unless all that it does is to give its destination this value.
    Symbol result_of(const Instruction& in, Knowledge& known) {
        const Opcode& opcode = opcode_of(in.op);
        if (opcode.effect == Does::binds || in.op == Op::copy) {
            return value_of(in.op == Op::copy ? in.b : in.a, known);
        }
        if (!only_computes(in) || opcode.effect == Does::rolls) {
            return no_symbol;
        }
        if (in.op == Op::load) {
            return known.cell(value_of(in.b, known), in.detail);
        }
        Symbol b = opcode.b == Role::inputs ? no_symbol : value_of(in.b, known);
        for (int index = 0; opcode.b == Role::inputs && index < count_of_inputs(in, scenario_);
             ++index) {
            b = symbols_.result_of(Op::collect, -1, b, value_of(in.b.plus(index), known));
        }
        const bool surveys = opcode.effect == Does::surveys;
        const bool is_about_the_actor = surveys && opcode.c == Role::unused;
        return known.settled(symbols_.result_of(
            in.op, in.detail, b, value_of(is_about_the_actor ? actor_row : in.c, known),
            surveys ? known.epoch() : no_symbol));
    }

    Question question_of(const Instruction& test, Knowledge& known) {
        const Symbol a = value_of(test.a, known);
        const Symbol b = value_of(test.b, known);
        switch (test.op) {
            case Op::jump_if_less:
                return {Op::jump_if_less, a, b};
            case Op::jump_if_at_most:
                return {Op::jump_if_less, b, a, false};
            default:
                return {Op::jump_if_equal, a, b,
                        test.op != Op::jump_if && test.op != Op::jump_if_unequal};
        }
    }

    std::optional<bool> jumps(const Instruction& test, Knowledge& known) {
        const auto [op, a, b, jumps_if] = question_of(test, known);
        const auto answer = symbols_[known.settled(symbols_.comparison(op, a, b))].constant;
        return answer ? std::optional((*answer != 0) == jumps_if) : std::nullopt;
    }

    void assume(const Question& question, bool has_jumped, Knowledge& known) {
        const auto [op, a, b, jumps_if] = question;
        const bool holds = has_jumped == jumps_if;
        known.learn(symbols_.comparison(op, a, b), symbols_.constant(holds));
        if (holds && op == Op::jump_if_equal && (symbols_[a].constant || symbols_[b].constant)) {
            symbols_[a].constant ? known.learn(b, a) : known.learn(a, b);
        }
    }

    // Past tests whose answers are known and work that is done, but never into a loop.
    int landing(int to, Knowledge& known) {
        while (to >= position_ && loop_end_[to] < 0) {
            const Instruction& in = program_.code[to];
            if (opcode_of(in.op).effect == Does::tests) {
                const std::optional<bool> answer = jumps(in, known);
                if (!answer) {
                    break;
                }
                to = *answer ? in.jump : to + 1;
            } else if (const Symbol result = result_of(in, known);
                       result != no_symbol && known.held_in(destination_of(in)) == result) {
                ++to;
            } else {
                break;
            }
        }
        return to;
    }

    int send(int to, Knowledge known) {
        to = landing(to, known);
        if (const auto others = arriving_.find(to); others != arriving_.end()) {
            others->second.meet(known);
        } else if (to > position_) {
            arriving_.emplace(to, std::move(known));
        }
        return to;
    }

    // Whether the instruction there would give a constant, if reached from here.
    bool folds(int position) {
        return position >= position_ && loop_end_[position] < 0 &&
               opcode_of(program_.code[position].op).effect != Does::binds &&
               symbols_[result_of(program_.code[position], *known_)].constant;
    }

    // What is constant only on this way is worked out before the ways meet.
    void leave(int to) {
        constexpr int most_copied = 8;
        to = landing(to, *known_);
        for (int copied = 0; copied < most_copied && folds(to); ++copied) {
            visit(program_.code[to]);
            to = landing(to + 1, *known_);
        }
        out_.add({.op = Op::jump, .jump = send(to, *std::exchange(known_, std::nullopt))});
    }

    void test(Instruction in) {
        if (const std::optional<bool> answer = jumps(in, *known_)) {
            return *answer ? leave(in.jump) : void();
        }
        const Question question = question_of(in, *known_);
        Knowledge having_jumped = *known_;
        assume(question, true, having_jumped);
        assume(question, false, *known_);
        in.jump = send(in.jump, std::move(having_jumped));
        out_.add(in);
    }

    void select(const Instruction& in) {
        std::vector<int>& starts = program_.lists[in.detail];
        std::map<int, std::vector<int>> rows_by_start;
        for (int row = 0; row < std::ssize(starts); ++row) {
            rows_by_start[starts[row]].push_back(row);
        }
        for (const auto& [start, rows] : rows_by_start) {
            Knowledge known = *known_;
            known.hold(actor_row, symbols_.one_of(rows));
            const int to = send(start, std::move(known));
            std::ranges::for_each(rows, [&](int row) { starts[row] = to; });
        }
        out_.add(in);
        known_.reset();
    }

    // Each value is first put in a temp of its own, where later instructions can find it.
    void give(Instruction in, Symbol result) {
        const Operand destination = destination_of(in);
        if (known_->held_in(destination) == result) {
            return;
        }
        if (in.op != Op::copy && opcode_of(in.op).effect != Does::binds) {
            std::optional<Operand> source = home_of(result);
            if (!source && in.op == Op::load) {
                source = symbols_[result].home = address_of(value_of(in.b), in.detail);
            }
            if (!source) {
                std::optional<Operand>& own = symbols_[result].own;
                source = own = in.a = own ? *own : Operand{Bank::temp}.plus(program_.temps++);
                out_.add(in);
                known_->hold(in.a, result);
            }
            in = {Op::copy, destination, *source};
        }
        out_.add(in);
        known_->hold(destination, result);
    }

    void visit(Instruction in) {
        const Opcode& opcode = opcode_of(in.op);
        for (const auto& [operand, role] :
             {std::pair(&in.a, opcode.a), std::pair(&in.b, opcode.b), std::pair(&in.c, opcode.c)}) {
            *operand = role == Role::input && in.op != Op::select ? plainest(*operand) : *operand;
        }
        if (opcode.effect == Does::tests) {
            return test(in);
        }
        if (in.op == Op::select) {
            return select(in);
        }
        if (const Symbol result = result_of(in, *known_); result != no_symbol) {
            return give(in, result);
        }
        // Setting a cell of nobody does nothing.
        const bool stores = in.op == Op::set && stands_alone(in.detail) &&
                            jumps({Op::jump_if, in.a}, *known_) == true;
        const Symbol row = stores ? value_of(in.a) : no_symbol;
        const Symbol value = stores ? value_of(in.b) : no_symbol;
        forget_what_changes(in);
        if (stores) {
            known_->learn(known_->cell(row, in.detail), value);
        }
        for (int index = 0; in.op == Op::clear && index < std::min(in.detail, 16); ++index) {
            known_->hold(in.a.plus(index), symbols_.constant(0));
        }
        in.jump = in.jump == no_jump ? no_jump : send(in.jump, *known_);
        out_.add(in);
        if (!falls_through(in.op)) {
            known_.reset();
        }
    }

    Program& program_;
    const Scenario& scenario_;
    Symbols symbols_;
    Rewrite out_;
    std::vector<int> loop_end_;  // of the loop that starts at each position, or -1
    std::unordered_map<int, Knowledge> arriving_;
    std::optional<Knowledge> known_;  // nothing, where the code cannot be reached
    int position_ = 0;
};

}  // namespace

void propagate(Program& program, const Scenario& scenario) {
    Propagator(program, scenario).run();
}

}  // namespace muster
