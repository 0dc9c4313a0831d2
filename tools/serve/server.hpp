// `muster serve`: the pages and the JSON routes, on loopback only.
#pragma once

#include "ask/answers.hpp"

namespace muster::serve {

Answer serve(const Request& request);

}  // namespace muster::serve
