// Numbers and results in words, the same in every report.
#pragma once

#include "analysis/comparison.hpp"
#include "report/page.hpp"
#include "table/wording.hpp"

#include <set>

namespace muster {

// Never 0% or 100% for what is merely close to it.
std::string percent(double share, int decimals = 1);
// "64.5% (63.6–65.5)", or more decimals if it is exact.
std::string chance_text(const Probability& chance);
// "+12", for a change in a chance or a margin.
std::string points_text(double change);
// Arguments as a shell needs them.
std::string as_typed(const Names& arguments);
// To two or three figures, with its interval.
std::string bounded_text(const Bounded& figure);
// Its three cells of a spreadsheet.
std::array<Datum, 3> data_of(const std::optional<Bounded>& figure);
// "Victory for Barony in round 7, after 3 min 30 s."
std::string verdict_text(const Scenario& scenario, const State& state, const Verdict& verdict);

void add_notes(Page& page, const std::vector<Note>& notes);
// What each of these kinds of note warns of.
Paragraph key_to_notes(const std::set<std::string>& kinds);
// What is missing from an answer, and why.
void add_coverage(Page& page, const Coverage& coverage);

}  // namespace muster
