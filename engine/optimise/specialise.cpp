// Copies the body of each loop over actors: for each kind of troops, behind a `select` on the row,
// or, where a few rows are only being enlisted, for each row in turn.
#include "machine/search.hpp"
#include "optimise/passes.hpp"
#include "optimise/rewrite.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace muster {
namespace {

// More than this would take longer to compile than it saves.
constexpr std::size_t most_instructions_copied = 400'000;
constexpr int most_rows_unrolled = 64;

// The end of the loop that each instruction binds the actor for, or 0.
std::vector<int> ends_of_loops(const Program& program) {
    std::vector<int> last_return(program.code.size());
    for (int position = 0; position < std::ssize(program.code); ++position) {
        each_jump(program, program.code[position], [&](int to) { last_return[to] = position; });
    }
    std::vector<int> ends(program.code.size());
    for (int position = 1; position < std::ssize(program.code); ++position) {
        const Instruction& in = program.code[position];
        const int head = position - (program.code[position - 1].op == Op::checkpoint ? 1 : 0);
        if (std::ranges::count(roles_bound_by(in), actor_row) > 0 && in.jump != no_jump &&
            last_return[head] > position) {
            ends[position] = last_return[head] + 1;
        }
    }
    return ends;
}

// A number from 0 for each row. The last kind is of the rows that are no units.
std::vector<int> kinds_of_rows(const Scenario& scenario, bool by_entry) {
    std::map<std::tuple<int, bool, std::string>, int> kinds;
    std::vector<int> kind_of(scenario.row_count(), -1);
    for (int row = row::first_unit; row < scenario.unit_rows().end; ++row) {
        const Troop& troop = scenario.battle.troops[scenario.rows[row].troop];
        kind_of[row] =
            kinds.try_emplace({troop.side, troop.hero, by_entry ? troop.group : ""}, kinds.size())
                .first->second;
    }
    std::ranges::replace(kind_of, -1, static_cast<int>(kinds.size()));
    return kind_of;
}

// Until the end, a jump is to a label. The old positions are the first labels, and each copy of a
// body has its own.
class Specialiser {
public:
    Specialiser(Program& program, const Scenario& scenario, const std::vector<int>& kind_of)
        : program_(program), scenario_(scenario), kind_of_(kind_of), labels_(program.code.size()) {}

    void run() {
        const std::vector<int> ends = ends_of_loops(program_);
        for (int position = 0; position < std::ssize(ends);
             position = std::max(position + 1, ends[position])) {
            labels_[position] = here();
            site_ = program_.site_of[position];
            if (ends[position] == 0) {
                add(program_.code[position]);
            } else if (program_.code[position].op == Op::next_member &&
                       scenario_.unit_rows().size() <= most_rows_unrolled) {
                copy_for_each_row(position, ends[position]);
            } else {
                copy_for_each_kind(position, ends[position]);
            }
        }
        replace_code(program_, std::move(code_), std::move(site_of_), labels_);
    }

private:
    int here() const { return static_cast<int>(code_.size()); }

    void add(Instruction in) {
        in.detail = in.op == Op::checkpoint ? program_.add_list({}) : in.detail;
        code_.push_back(in);
        site_of_.push_back(site_);
    }

    // Returns the label of the binder in a new copy, which those of the body follow.
    int new_labels(int binder, int end) {
        labels_.resize(labels_.size() + end - binder);
        return static_cast<int>(labels_.size()) - (end - binder);
    }

    // Jumps to `first` or later stay within the copy.
    template <class Add>
    void copy_body(int binder, int end, int labels, int first, const Add& add_one) {
        for (int position = binder + 1; position < end; ++position) {
            Instruction in = program_.code[position];
            in.jump += in.jump >= first && in.jump < end ? labels - binder : 0;
            labels_[labels + position - binder] = here();
            site_ = program_.site_of[position];
            add_one(in);
        }
        add({.op = Op::jump, .jump = end});
    }

    void copy_for_each_kind(int binder, int end) {
        add(program_.code[binder]);
        const int select = program_.add_list(std::vector<int>(kind_of_.size()));
        add({Op::select, actor_row, {}, {}, select});
        for (int kind = 0; kind <= std::ranges::max(kind_of_); ++kind) {
            const int labels = new_labels(binder, end);
            copy_body(binder, end, labels, binder + 1, [&](const Instruction& in) { add(in); });
            for (std::size_t row = 0; row < kind_of_.size(); ++row) {
                int& start = program_.lists[select][row];
                start = kind_of_[row] == kind ? labels + 1 : start;
            }
        }
    }

    void copy_for_each_row(int binder, int end) {
        const Instruction next = program_.code[binder];
        for (int row = row::first_side; row < scenario_.unit_rows().end; ++row) {
            if (!has_turns_in(static_cast<Group>(next.detail), row, scenario_)) {
                continue;
            }
            const int labels = new_labels(binder, end);
            if (const int spare = static_cast<int>(Status::spare);
                scenario_.at(scenario_.initial, row, slot::status) == spare) {
                add({Op::jump_if_equal,
                     cell_of(row, slot::status, scenario_),
                     program_.constant(spare),
                     {},
                     0,
                     labels});
            }
            copy_body(binder, end, labels, binder,
                      [&](const Instruction& in) { add_for(row, in); });
            labels_[labels] = here();
        }
        add({Op::bind_actor});
        add({.op = Op::jump, .jump = next.jump});
    }

    // Most rows fail the first test, which then needs no actor.
    void add_for(int row, Instruction in) {
        if (opcode_of(in.op).effect != Opcode::Effect::tests) {
            add({Op::bind_actor, program_.constant(row)});
        }
        for (Operand* operand : {&in.a, &in.b, &in.c}) {
            *operand = *operand == actor_row          ? program_.constant(row)
                       : operand->bank == Bank::actor ? cell_of(row, operand->index, scenario_)
                                                      : *operand;
        }
        add(in);
    }

    Program& program_;
    const Scenario& scenario_;
    const std::vector<int>& kind_of_;
    std::vector<int> labels_;
    std::vector<Instruction> code_;
    std::vector<int> site_of_;
    int site_ = 0;
};

}  // namespace

void specialise(Program& program, const Scenario& scenario) {
    for (const bool by_entry : {true, false}) {
        const std::vector<int> kind_of = kinds_of_rows(scenario, by_entry);
        if (std::ranges::max(kind_of) * program.code.size() <= most_instructions_copied) {
            return Specialiser(program, scenario, kind_of).run();
        }
    }
}

}  // namespace muster
