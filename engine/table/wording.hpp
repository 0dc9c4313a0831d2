// Figures and rolls in words, the same in a save's log as in every report.
#pragma once

#include "machine/narrator.hpp"

namespace muster {

// "1 round", "2.5 rounds"
std::string counted(double number, std::string_view one, std::string_view many = {});
// "12,000", or "46.4" where averages leave a fraction.
std::string men_text(double men);
// "+2"
std::string signed_text(double amount);
// "d20+d6: 14, 3 = 17"
std::string roll_text(const Roll& roll);
// "armor 4, damage 9"
std::string values_text(const std::vector<Shown>& values);
// The dice and modifiers of a step and, `in_full`, its inputs and outputs.
std::string workings_of(const Event& event, bool in_full);

}  // namespace muster
