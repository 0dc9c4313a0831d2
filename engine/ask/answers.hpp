// The commands that only read: each turns a request into an answer that can take any format.
#pragma once

#include "ask/request.hpp"
#include "report/json.hpp"
#include "report/page.hpp"

namespace muster {

struct Answer {
    std::function<Json()> json;
    std::function<Page(bool with_figures)> page;
    bool failed = false;

    // One of `format_names`.
    std::string in_format(std::string_view format, Terminal terminal = {}) const;
};

const Names& format_names();

Answer answer_with_account(Account account, bool explained);

Answer answer_run(const Request& request);
Answer answer_odds(const Request& request);
Answer answer_compare(const Request& request);
Answer answer_show(const Request& request);
Answer answer_strike(const Request& request);
Answer answer_roll(const Request& request);
Answer answer_rulesets(const Request& request);
Answer answer_rules(const Request& request);
Answer answer_balance(const Request& request);
Answer answer_matrix(const Request& request);

}  // namespace muster
