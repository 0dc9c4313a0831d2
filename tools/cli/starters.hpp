// `muster new`: copies a template, with the new name put in.
#pragma once

#include "ask/answers.hpp"

namespace muster::cli {

Answer write_starter(const Request& request);

}  // namespace muster::cli
