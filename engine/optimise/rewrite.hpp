// Builds a program's code anew, from the old in order.
#pragma once

#include "machine/opcodes.hpp"

namespace muster {

// The new code's jumps, and the program's entries, are indices into `positions` until now.
inline void replace_code(Program& program, std::vector<Instruction> code, std::vector<int> site_of,
                         const std::vector<int>& positions) {
    const auto resolve = [&](int& to) { to = positions[to]; };
    for (Instruction& in : code) {
        each_jump(program, in, resolve);
    }
    std::ranges::for_each(program.entries, resolve);
    program.code = std::move(code);
    program.site_of = std::move(site_of);
}

class Rewrite {
public:
    explicit Rewrite(Program& program) : program_(program), moved_to_(program.code.size()) {}

    // What is added next stands for this old position.
    void reach(int position) {
        position_ = position;
        moved_to_[position] = static_cast<int>(code_.size());
    }
    // Its jumps are to old positions.
    void add(const Instruction& in) {
        code_.push_back(in);
        site_of_.push_back(program_.site_of[position_]);
    }
    // Null if nothing has been added.
    Instruction* last() { return code_.empty() ? nullptr : &code_.back(); }

    void finish() { replace_code(program_, std::move(code_), std::move(site_of_), moved_to_); }

private:
    Program& program_;
    std::vector<Instruction> code_;
    std::vector<int> site_of_;
    std::vector<int> moved_to_;
    int position_ = 0;
};

}  // namespace muster
