// An empty folder in which a test runs the program as a user would.
#pragma once

#include "input/files.hpp"
#include "report/json.hpp"

#include <doctest/doctest.h>

namespace muster::tests {

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

// Holds a link to the examples, and is removed afterwards.
class Desk {
public:
    Desk();
    ~Desk();
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    const Path& folder() const { return folder_; }
    void write(const std::string& file, std::string_view text) const;
    std::string read(const std::string& file) const;

    // A line for the shell, with `muster` on the path.
    Ran shell(const std::string& line, const std::string& input = {}) const;
    // Each of these requires the exit status that its name suggests.
    std::string text(const std::string& arguments, const std::string& input = {}) const;
    Json json(const std::string& arguments, const std::string& input = {}) const;
    std::string refusal(const std::string& arguments, int status = 1,
                        const std::string& input = {}) const;

private:
    Path folder_;
};

const Library& shipped();
// The five systems, and the shipped ruleset that has no plugin.
const Names& systems();

// Two sides, Blue and Red, each with one unit described by these keys.
std::string duel(const std::string& blue, const std::string& red, const std::string& more = {});
const Json& named(const Json& list, const std::string& name);

// Passes if the text holds the piece, however its lines are wrapped, and shows both if not.
struct Holding {
    std::string piece;

    friend bool operator==(const std::string& text, const Holding& wanted);
    friend std::ostream& operator<<(std::ostream& out, const Holding& wanted);
};

// Passes within a fixed distance, where doctest's own is relative.
struct Near {
    double value = 0;
    double within = 1e-9;

    friend bool operator==(double found, const Near& wanted) {
        return std::abs(found - wanted.value) <= wanted.within;
    }
    friend std::ostream& operator<<(std::ostream& out, const Near& wanted);
};

inline double number(const Json& json) {
    return json.get<double>();
}

}  // namespace muster::tests
