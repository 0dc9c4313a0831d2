// A ruleset laid out for reading.
#pragma once

#include "optimise/listing.hpp"
#include "report/page.hpp"
#include "world/scenario.hpp"

namespace muster {

struct Fact {
    std::string key;
    std::string text;
    std::string section;  // whose entry the text names, if it names one
    Formula formula;      // as written, where the text leaves out its bookkeeping
    std::string changes;  // the attribute with which the key ends
};

struct Rule {
    std::string name;
    Origin origin;
    bool changed = false;  // by a house rule, from its parent
    std::vector<Fact> facts;
    Names values;              // the words that it can be
    std::vector<Names> table;  // its first line is the header
    std::vector<Rule> steps;
};

struct RuleSection {
    std::string name;
    std::vector<Rule> rules;
};

const Names& rule_section_names();
std::vector<RuleSection> rule_book(const Ruleset& ruleset);

// Every section, or the one named.
Page rules_page(const Ruleset& ruleset, const std::string& section = {});
Page chart_page(const Chart& chart, const Scenario& scenario);
Page listing_page(const std::vector<Listed>& listing);
Page rulesets_page(const std::vector<Listing>& listings);

}  // namespace muster
