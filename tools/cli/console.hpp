// Standard output and error, as a terminal or a pipe wants them.
#pragma once

#include "report/page.hpp"

namespace muster::cli {

Terminal terminal();
void print(std::string_view text);
void complain(const std::string& line);

// Draws a bar on a terminal, and says to stop once Ctrl-C is pressed. A second Ctrl-C ends the
// program.
bool watch(const std::string& what, double share);
void clear_progress();
// Whether Ctrl-C was pressed, which is then forgotten.
bool take_interruption();

}  // namespace muster::cli
