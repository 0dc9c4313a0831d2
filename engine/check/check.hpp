// `muster check`: is this file or folder sound, whatever it holds?
#pragma once

#include "api/command.hpp"

namespace muster {

std::unique_ptr<Command> check_command();

}  // namespace muster
