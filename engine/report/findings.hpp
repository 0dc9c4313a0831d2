// What `muster check` has found.
#pragma once

#include "report/json.hpp"
#include "report/page.hpp"

namespace muster {

struct Finding {
    enum class Result { pass, warn, skip, fail, crash, hang };

    std::string name;
    Result result = Result::pass;
    Names details;
};

struct Findings {
    std::string path;
    std::vector<Finding> found;
    std::optional<std::string> kit_flags;  // with which one of a ruleset's checks is run again

    int failures() const;
};

Json findings_json(const Findings& all);
Page findings_page(const Findings& all);

}  // namespace muster
