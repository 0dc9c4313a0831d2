// Liveness, worked backward through the code until the loops agree.
#include "optimise/passes.hpp"
#include "optimise/registers.hpp"
#include "optimise/rewrite.hpp"

#include <algorithm>
#include <ranges>

namespace muster {
namespace {

// The registers that will be read before they are next written, in order.
class Live {
public:
    auto among(Registers some) const {
        return std::ranges::subrange(std::ranges::lower_bound(all_, some.first),
                                     std::ranges::lower_bound(all_, some.end));
    }
    void remove(Registers some) { all_.erase(among(some).begin(), among(some).end()); }
    void add(Register one) {
        if (const auto at = std::ranges::lower_bound(all_, one); at == all_.end() || *at != one) {
            all_.insert(at, one);
        }
    }
    void add(const Live& others) {
        std::ranges::for_each(others.all_, [&](Register one) { add(one); });
    }
    void clear() { all_.clear(); }
    bool operator==(const Live&) const = default;

private:
    std::vector<Register> all_;
};

Instruction reversed(Instruction test) {
    switch (test.op) {
        case Op::jump_if:
        case Op::jump_unless:
            test.op = test.op == Op::jump_if ? Op::jump_unless : Op::jump_if;
            return test;
        case Op::jump_if_equal:
        case Op::jump_if_unequal:
            test.op = test.op == Op::jump_if_equal ? Op::jump_if_unequal : Op::jump_if_equal;
            return test;
        default:
            test.op = test.op == Op::jump_if_less ? Op::jump_if_at_most : Op::jump_if_less;
            std::swap(test.a, test.b);
            return test;
    }
}

class Pruner {
public:
    Pruner(Program& program, const Scenario& scenario)
        : program_(program),
          scenario_(scenario),
          size_(static_cast<int>(program.code.size())),
          kept_(size_),
          marks_(size_),
          landing_(size_ + 1, size_),
          live_at_(size_) {}

    void run() {
        mark_reached();
        while (sweep()) {
        }
        rewrite();
    }

private:
    struct Marks {
        bool is_reached = false;
        bool is_target = false;
        bool heads_a_loop = false;
        bool ends_its_input = false;  // a copy, after which its source is never read
    };

    void mark_reached() {
        std::vector<int> starts = program_.entries;
        for (const int entry : starts) {
            marks_[entry].is_target = true;
        }
        while (!starts.empty()) {
            int position = starts.back();
            starts.pop_back();
            for (bool goes_on = true; goes_on && !std::exchange(marks_[position].is_reached, true);
                 goes_on = falls_through(program_.code[position++].op)) {
                each_jump(program_, program_.code[position], [&](int to) {
                    marks_[to].is_target = true;
                    marks_[to].heads_a_loop = marks_[to].heads_a_loop || to <= position;
                    starts.push_back(to);
                });
            }
        }
    }

    int landing(int from, int to) const { return to > from ? landing_[to] : to; }

    bool is_needed(int position, const Live& live) const {
        using enum Opcode::Effect;
        const Instruction& in = program_.code[position];
        const Opcode::Effect effect = opcode_of(in.op).effect;
        if (effect == tests) {
            return in.jump <= position || landing_[in.jump] != landing_[position + 1];
        }
        bool is_read = in.op == Op::bind_actor;
        each_written(in, scenario_,
                     [&](Registers some) { is_read = is_read || !live.among(some).empty(); });
        return is_read || (effect != none && effect != surveys && effect != binds);
    }

    void keep(int position, const Live& live) {
        Instruction& in = kept_[position] = program_.code[position];
        if (in.op == Op::clear) {
            const auto read = live.among({in.a, in.detail});
            in.a = in.a.plus(static_cast<int>(read.front() - register_of(in.a)));
            in.detail = static_cast<int>(read.back() - read.front()) + 1;
            in = in.detail > 1 ? in : Instruction{Op::copy, in.a};
        } else if (in.op == Op::copy) {
            marks_[position].ends_its_input = is_register(in.b) && live.among({in.b, 1}).empty();
        } else if (in.op == Op::checkpoint || in.op == Op::pause) {
            // A checkpoint keeps the roles itself, and no other temp outlives a step.
            const int banks = in.op == Op::pause ? 2 : 1;
            const auto kept = live.among({{Bank::local}, banks << 24});
            program_.lists[in.detail].assign(kept.begin(), kept.end());
        }
    }

    // True if more is live at the head of a loop than was thought.
    bool sweep() {
        bool has_grown = false;
        Live live;
        for (int position = size_ - 1; position >= 0; --position) {
            const Instruction& in = program_.code[position];
            landing_[position] = landing_[position + 1];
            kept_[position] = {};
            if (!marks_[position].is_reached) {
                continue;
            }
            if (!falls_through(in.op)) {
                live.clear();
            }
            each_jump(program_, in, [&](int to) { live.add(live_at_[to]); });
            if (is_needed(position, live)) {
                keep(position, live);
                landing_[position] = in.op == Op::jump ? landing(position, in.jump) : position;
                each_written(in, scenario_, [&](Registers some) { live.remove(some); });
                each_read(in, scenario_, [&](Registers some) {
                    for (Register one = some.first; one < some.end; ++one) {
                        live.add(one);
                    }
                });
            }
            if (marks_[position].is_target && live != live_at_[position]) {
                live_at_[position] = live;
                has_grown = has_grown || marks_[position].heads_a_loop;
            }
        }
        return has_grown;
    }

    // Into the instruction before it, from which alone it can be reached.
    bool merges(int position, Instruction& before) const {
        const Instruction& in = kept_[position];
        if (in.op == Op::copy && marks_[position].ends_its_input && only_computes(before) &&
            before.a == in.b) {
            before.a = in.a;
            return true;
        }
        if (in.op == Op::jump && before.op != Op::jump &&
            opcode_of(before.op).effect == Opcode::Effect::tests &&
            before.jump == landing_[position + 1]) {
            before = reversed(before);
            before.jump = in.jump;
            return true;
        }
        return false;
    }

    void rewrite() {
        std::vector<bool> is_entered(size_ + 1);
        for (int position = 0; position < size_; ++position) {
            each_jump(program_, kept_[position],
                      [&](int& to) { is_entered[to = landing(position, to)] = true; });
        }
        for (const int entry : program_.entries) {
            is_entered[entry] = true;
        }
        Rewrite out(program_);
        bool is_a_junction = true;
        for (int position = 0; position < size_; ++position) {
            out.reach(position);
            is_a_junction = is_a_junction || is_entered[position];
            const Instruction& in = kept_[position];
            if (in.op == Op::nothing || (!is_a_junction && merges(position, *out.last()))) {
                continue;
            }
            const bool ends_a_turn = in.op == Op::jump && kept_[in.jump].op == Op::end_turn;
            out.add(ends_a_turn ? kept_[in.jump] : in);
            is_a_junction = false;
        }
        out.finish();
    }

    Program& program_;
    const Scenario& scenario_;
    int size_;
    std::vector<Instruction> kept_;
    std::vector<Marks> marks_;
    std::vector<int> landing_;  // where the first thing is done, from each position
    std::vector<Live> live_at_;
};

}  // namespace

void prune(Program& program, const Scenario& scenario) {
    Pruner(program, scenario).run();
}

}  // namespace muster
