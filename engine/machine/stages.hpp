// The engine's own stages, but for those that the compiler writes out in place.
#pragma once

#include "machine/turns.hpp"

namespace muster {

struct StageCall {
    Board& board;
    std::vector<Turn>& scheduled;
    int actor = 0;
    const double* inputs = nullptr;
    double* outputs = nullptr;

    int row(int index) const { return static_cast<int>(inputs[index]); }
};

struct BuiltinStage {
    std::string name;
    std::vector<Parameter> inputs;
    std::vector<Parameter> outputs;
    void (*run)(const StageCall&) = nullptr;
    std::vector<int> writes;  // slots that may be all zero until it runs
};

const Named<BuiltinStage>& builtin_stages();

}  // namespace muster
