// Copies the body of each loop over actors, behind a `select` on the actor's row.
#include "optimise/passes.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace muster {
namespace {

// More than this would take longer to compile than it saves.
constexpr std::size_t most_instructions_copied = 400'000;

struct Loop {
    int binder = 0;
    int end = 0;

    int size() const { return end - binder - 1; }
};

std::vector<Loop> loops_over_actors(const Program& program) {
    std::vector<int> last_return(program.code.size());
    for (int position = 0; position < std::ssize(program.code); ++position) {
        each_jump(program, program.code[position], [&](int to) { last_return[to] = position; });
    }
    std::vector<Loop> loops;
    for (int position = 1; position < std::ssize(program.code); ++position) {
        const Instruction& in = program.code[position];
        const int head = position - (program.code[position - 1].op == Op::checkpoint ? 1 : 0);
        if (in.jump != no_jump && std::ranges::count(roles_bound_by(in), actor_row) > 0 &&
            last_return[head] > position) {
            loops.push_back({position, last_return[head] + 1});
        }
    }
    return loops;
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

class Specialiser {
public:
    Specialiser(Program& program, const std::vector<Loop>& loops, const std::vector<int>& kind_of)
        : program_(program),
          loops_(loops),
          kind_of_(kind_of),
          kinds_(std::ranges::max(kind_of) + 1) {}

    void run() {
        int position = 0;
        for (const Loop& loop : loops_) {
            for (; position <= loop.binder; ++position) {
                add(position);
            }
            copy_for_each_kind(loop);
            position = loop.end;
        }
        for (; position < std::ssize(program_.code); ++position) {
            add(position);
        }
        for (int& entry : program_.entries) {
            entry = moved(entry);
        }
        program_.code = std::move(code_);
        program_.site_of = std::move(site_of_);
    }

private:
    // Of a position outside every body. Each copy is followed by a jump.
    int moved(int position) const {
        int growth = 0;
        for (const Loop& loop : loops_) {
            growth += loop.end <= position ? 1 + kinds_ * (loop.size() + 1) - loop.size() : 0;
        }
        return position + growth;
    }

    void add(Instruction in, int site_at) {
        code_.push_back(in);
        site_of_.push_back(program_.site_of[site_at]);
    }

    void add(int position, Loop within = {}) {
        Instruction in = program_.code[position];
        each_jump(program_, in, [&](int& to) {
            const bool stays_inside = to > within.binder && to < within.end;
            to = stays_inside ? static_cast<int>(code_.size()) + to - position : moved(to);
        });
        if (in.op == Op::checkpoint) {
            in.detail = program_.add_list({});
        }
        add(in, position);
    }

    void copy_for_each_kind(const Loop& loop) {
        std::vector<int> starts;
        for (const int kind : kind_of_) {
            starts.push_back(static_cast<int>(code_.size()) + 1 + kind * (loop.size() + 1));
        }
        add({Op::select, actor_row, {}, {}, program_.add_list(std::move(starts))}, loop.binder);
        for (int kind = 0; kind < kinds_; ++kind) {
            for (int position = loop.binder + 1; position < loop.end; ++position) {
                add(position, loop);
            }
            add({.op = Op::jump, .jump = moved(loop.end)}, loop.binder);
        }
    }

    Program& program_;
    const std::vector<Loop>& loops_;
    const std::vector<int>& kind_of_;
    int kinds_;
    std::vector<Instruction> code_;
    std::vector<int> site_of_;
};

}  // namespace

void specialise(Program& program, const Scenario& scenario) {
    const std::vector<Loop> loops = loops_over_actors(program);
    for (const bool by_entry : {true, false}) {
        const std::vector<int> kind_of = kinds_of_rows(scenario, by_entry);
        if (std::ranges::max(kind_of) * program.code.size() + loops.size() * kind_of.size() <=
            most_instructions_copied) {
            return Specialiser(program, loops, kind_of).run();
        }
    }
}

}  // namespace muster
