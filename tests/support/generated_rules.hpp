// Rulesets made up to try the compiler with. They mean nothing, and never fail.
#pragma once

#include <cstdint>
#include <string>

namespace muster::tests {

// As YAML on one line. The same seed gives the same rules.
std::string generated_rules(std::uint64_t seed);

}  // namespace muster::tests
