// Events as lines to read.
#pragma once

#include "machine/narrator.hpp"
#include "report/page.hpp"

namespace muster {

// Every sentence of the rules, part by part; and, if `explained`, the workings under each.
Lines narration_of(std::span<const Event> events, bool explained);
// The same by unit, with one line for each clash.
Lines digest_of(std::span<const Event> events);
// A heading and the account for each round. Rounds that read alike are told once. If the number
// of units is given, a battle that would be too long to read is told several rounds at a time.
void add_rounds(Page& page, std::span<const Event> events, bool explained, std::size_t units = 0,
                const std::function<void(Page&, int)>& after_round = {});

}  // namespace muster
