// Numbers and results in words, the same in every report.
#pragma once

#include "analysis/comparison.hpp"
#include "machine/narrator.hpp"
#include "report/page.hpp"

namespace muster {

// Never 0% or 100% for what is merely close to it.
std::string percent(double share, int decimals = 1);
// "64.5% (63.6–65.5)", or more decimals if it is exact.
std::string chance_text(const Probability& chance);
// "1 round", "2.5 rounds"
std::string counted(double number, std::string_view one, std::string_view many = {});
// "12,000", or "46.4" where averages leave a fraction.
std::string men_text(double men);
// "+2"
std::string signed_text(double amount);
// "d20+d6: 14, 3 = 17"
std::string roll_text(const Roll& roll);
// "Victory for Barony in round 7, after 3 min 30 s."
std::string verdict_text(const Scenario& scenario, const State& state, const Verdict& verdict);

void add_notes(Page& page, const std::vector<Note>& notes);
void add_failures(Page& page, const std::vector<Failure>& failures, bool interrupted);

}  // namespace muster
