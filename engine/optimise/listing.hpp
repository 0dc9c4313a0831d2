// A program as text, for those who write rules or tune the engine.
#pragma once

#include "machine/opcodes.hpp"

namespace muster {

struct Listed {
    std::string step;  // that it came from
    std::string instruction;
};

std::vector<Listed> listing_of(const Program& program, const Scenario& scenario);

}  // namespace muster
