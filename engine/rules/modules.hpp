// Modules: the parts of a ruleset that another can include, or borrow for a slot.
#pragma once

#include "input/fields.hpp"
#include "rules/ruleset.hpp"

namespace muster {

// The rules that one system can take from another, and the pipeline that each belongs in.
const Names& slot_names();
const std::string& pipeline_of_slot(int slot);

// What a file says of itself, if it is a module.
struct ModuleHeading {
    std::string name;
    std::vector<Node> needs;
    std::vector<Node> provides;
    Node when_lent;

    explicit ModuleHeading(Fields& fields);
    // Against the whole ruleset.
    void check(const Ruleset& rules, Diagnostics& problems) const;
};

// A module's sections with every name in its lender's namespace, and its `when_lent` as pipelines.
Node in_namespace(const Node& module, const std::string& lender);

// Drops the borrower's own steps for the slot, and calls the lender's.
void give_way(Ruleset& rules, const Loan& loan, const Node& when_lent);

}  // namespace muster
