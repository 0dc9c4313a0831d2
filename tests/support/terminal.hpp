// The program on a pseudo-terminal, as a person has it.
#pragma once

#include "support/desk.hpp"

namespace muster::tests {

class PseudoTerminal {
public:
    PseudoTerminal(const Desk& desk, const std::string& line);
    ~PseudoTerminal();
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;

    void press(const std::string& keys) const;
    // All that is printed up to the end of this piece. The test fails if it never comes.
    std::string await(const std::string& piece);
    // Types a line at the next prompt, and returns what was printed before that prompt.
    std::string answer(const std::string& line);
    int exit_status();

private:
    int descriptor_ = -1;
    int child_ = 0;
    std::string unread_;
};

}  // namespace muster::tests
