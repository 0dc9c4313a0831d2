// A ruleset's printable charts, worked out.
#pragma once

#include "compile/pipelines.hpp"
#include "machine/narrator.hpp"

namespace muster {

// The routine takes the row and the column as the next two locals.
Routine compile_chart(const Chart& chart, PipelineCompiler& compiler);
// By row, and then by column.
std::vector<std::vector<Shown>> work_out(const Chart& chart, const Scenario& scenario);

}  // namespace muster
