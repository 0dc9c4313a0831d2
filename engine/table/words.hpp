// A line typed at the table, read word by word. Names need no quotes.
#pragma once

#include "input/node.hpp"
#include "world/scenario.hpp"

namespace muster {

// Splits at spaces, but not inside double quotes.
Names words_of(std::string_view line);
// The reverse.
std::string line_of(const Names& words);

// Each method throws a Fault that says what was wanted.
class Words {
public:
    explicit Words(Names words) : words_(std::move(words)) {}

    bool empty() const { return next_ == words_.size(); }
    std::string take(std::string_view what);
    bool take_if(std::string_view word);
    double number(std::string_view what, Range range = {});
    std::string rest();
    Names ahead() const { return {words_.begin() + static_cast<long>(next_), words_.end()}; }
    void expect_end() const;
    // What has been read, provided that it is all there was.
    template <class Read>
    Read ending(Read read) const {
        expect_end();
        return read;
    }

    // The index of the longest name that the next words spell, or -1.
    int take_name(const Names& names);
    int name(const Names& names, std::string_view what);
    int side(const Scenario& scenario);
    // A part, a unit, all its copies or a side, or "the battle" or a place if those are allowed.
    std::vector<int> rows(const Scenario& scenario, bool any_row = false);
    // The same, or none.
    std::vector<int> take_rows(const Scenario& scenario);

private:
    Names words_;
    std::size_t next_ = 0;
};

}  // namespace muster
