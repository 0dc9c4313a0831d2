// Every result as JSON. docs/json.md is the contract.
#pragma once

#include "analysis/balance.hpp"
#include "analysis/comparison.hpp"
#include "analysis/matrix.hpp"
#include "analysis/rolls.hpp"
#include "analysis/strike.hpp"
#include "optimise/listing.hpp"

#include <nlohmann/json.hpp>

namespace muster {

using Json = nlohmann::ordered_json;

// With the format's version before its members.
Json document_of(const Json& members);
std::string to_text(const Json& json);

// Whole numbers are written without a point.
Json json_number(double value);
// Text becomes a number or a bool only where it would be written back the same.
Json json_of(const Node& node);
Json json_of(const Shown& value);
Json by_name(const std::vector<Shown>& values);
Json json_of(const Probability& chance);
// Under this name, beside `low` and `high`. All are null if there is none.
Json json_of(const std::optional<Bounded>& figure, const char* name);
Json json_of(const std::vector<Note>& notes);
Json json_of(const std::vector<Diagnostic>& problems);
Json json_of(const Frame& frame, const Scenario& scenario);
// Unless `explained`, only those that say or roll something.
Json events_json(std::span<const Event> events, bool explained);
Json units_json(const Scenario& scenario, const State& state, const Values& values);
Json field_json(const Scenario& scenario);
Json verdict_json(const Scenario& scenario, const State& state, const Verdict& verdict);

Json sheets_json(const Scenario& scenario, bool explained);
Json account_json(const Account& account, bool explained);
Json roll_json(const Rolled& rolled, const Luck& luck);
Json spread_json(const Spread& spread);

// The members that open a row of `results`.
Json json_of(const RowName& name);
// With the seed, the failures, and whether it was interrupted.
Json results_json(Json results, const Coverage& coverage);
Json odds_json(const Compared& result);
Json comparison_json(const Comparison& comparison);
Json strikes_json(const std::vector<Struck>& strikes);
Json balance_json(const Balance& balance);
Json matrix_json(const Matrix& matrix);

Json listing_json(const std::vector<Listed>& listing);
Json rulesets_json(const std::vector<Listing>& listings);
Json rules_json(const Ruleset& ruleset);
Json chart_json(const Chart& chart, const Scenario& scenario);

}  // namespace muster
