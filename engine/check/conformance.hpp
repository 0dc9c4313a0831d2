// What every ruleset must do, whatever its game.
#pragma once

#include "check/child.hpp"

namespace muster {

struct Inspection {
    const Library& library;
    std::string ruleset;  // a name or a path
    Path folder;          // empty for a house rule in a file of its own
    Names only;           // the checks to run; all if empty
    int seconds = 0;
    int battles = 0;  // to generate for each check
    std::function<void(const std::string& name, double share)> progress;
};

std::vector<Finding> inspect(const Inspection& inspection);
// Whether a library can be loaded as a plugin.
Finding inspect_library(const Path& library, int seconds);

}  // namespace muster
