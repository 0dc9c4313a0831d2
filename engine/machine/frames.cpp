#include "machine/frames.hpp"

namespace muster {

const std::vector<int>& Frames::live_registers() const {
    const Program& program = machine_.program_;
    return program.lists[program.code[machine_.position_ - 1].detail];
}

void Frames::keep(std::size_t answers) {
    frames_.resize(std::max(frames_.size(), ++kept_));
    Frame& frame = frames_[kept_ - 1];
    const Board& board = machine_.board_;
    const std::vector<int>& cells = machine_.program_.changing_cells;
    frame.values.resize(cells.size() + live_registers().size());
    const double* const now = board.state().cells.data();
    double* value = frame.values.data();
    for (const int cell : cells) {
        *value++ = now[cell];
    }
    for (const Register live : live_registers()) {
        *value++ = machine_.at(operand_of(live));
    }
    frame.answers = answers;
    frame.effects = board.state().effects;
    frame.rank = board.rank;
    frame.news = board.news;
    frame.turns = machine_.turns_;
    frame.roles = machine_.roles();
    frame.position = machine_.position_;
    frame.passes = machine_.passes_;
}

std::size_t Frames::go_back(std::size_t answers) {
    while (frames_[kept_ - 1].answers > answers) {
        --kept_;
    }
    const Frame& frame = frames_[kept_ - 1];
    Board& board = machine_.board_;
    State& state = board.edit(!frame.news.disordered);
    machine_.position_ = frame.position;
    double* const now = state.cells.data();
    const double* value = frame.values.data();
    for (const int cell : machine_.program_.changing_cells) {
        now[cell] = *value++;
    }
    for (const Register live : live_registers()) {
        machine_.at(operand_of(live)) = *value++;
    }
    state.effects = frame.effects;
    board.rank = frame.rank;
    board.news = frame.news;
    machine_.turns_ = frame.turns;
    machine_.passes_ = frame.passes;
    machine_.bind(frame.roles);
    return frame.answers;
}

}  // namespace muster
