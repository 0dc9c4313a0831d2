// `muster check`: is this file or folder sound, whatever it holds?
#pragma once

#include "ask/answers.hpp"

namespace muster {

Answer answer_check(const Request& request);

}  // namespace muster
