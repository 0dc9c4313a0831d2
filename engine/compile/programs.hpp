// Whole programs, each holding only what can happen in its battle.
#pragma once

#include "compile/pipelines.hpp"

namespace muster {

// Compiles again for as long as the last try made more things possible.
Program compile(const Scenario& scenario, Style style,
                const std::function<void(PipelineCompiler&)>& write);

Program compile_battle(const Scenario& scenario, Style style);

// With every branch, whether or not this battle can take it, and before any pass.
Program compile_plainly(const Scenario& scenario);

// What a quiet program is after each stage of compiling.
const Names& compiler_stages();
Program compile_up_to(std::string_view stage, const Scenario& scenario);

struct StrikeOrder {
    Node by;
    Node at;
    Node order = Node::scalar("attack");
};

struct StrikeRows {
    int actor = 0;
    int target = 0;
    int order = 0;
};

StrikeRows find_strike(const Scenario& scenario, const StrikeOrder& strike);
Program compile_strike(const Scenario& scenario, Style style, const StrikeRows& strike);

}  // namespace muster
