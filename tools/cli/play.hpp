// `muster play`: a sitting at a terminal, or fed from a pipe.
#pragma once

#include "ask/answers.hpp"

namespace muster::cli {

Answer play(const Request& request);

}  // namespace muster::cli
