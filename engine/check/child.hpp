// Runs a check in a child process, so that a crash or a hang is a finding.
#pragma once

#include "check/examples.hpp"
#include "report/findings.hpp"

namespace muster {

// What a check throws for something that may be meant, and so is a warning and no failure.
class Misgiving : public Fault {
public:
    using Fault::Fault;
};

// Each case that `work` announces has the time limit to itself. It returns a word on what passed,
// or throws.
Finding run_in_child(const std::string& name, int seconds,
                     const std::function<std::string(const Announce&)>& work);

// From now on, a crash inside a plugin prints which stage of which library it was.
void name_plugin_on_crash(int descriptor);

}  // namespace muster
