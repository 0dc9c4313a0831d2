// Builds a program's code anew, from the old in order.
#pragma once

#include "machine/opcodes.hpp"

namespace muster {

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

    void finish() {
        const auto move = [&](int& position) { position = moved_to_[position]; };
        for (Instruction& in : code_) {
            each_jump(program_, in, move);
        }
        std::ranges::for_each(program_.entries, move);
        program_.code = std::move(code_);
        program_.site_of = std::move(site_of_);
    }

private:
    Program& program_;
    std::vector<Instruction> code_;
    std::vector<int> site_of_;
    std::vector<int> moved_to_;
    int position_ = 0;
};

}  // namespace muster
