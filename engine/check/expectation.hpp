// Compares a command's JSON with what a worked example expects of it.
#pragma once

#include "report/json.hpp"

namespace muster {

// Each difference, at the line that states the expectation.
std::vector<Diagnostic> differences(const Node& expected, const Json& actual,
                                    const std::string& path = {});

}  // namespace muster
