// The stages that a step can run.
#pragma once

#include <string_view>

namespace muster {

// As against a plugin's.
bool is_engine_stage(std::string_view name);

}  // namespace muster
