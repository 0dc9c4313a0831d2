// From a name or a path to a ruleset's file, along a chain of `extends`.
#pragma once

#include "rules/library.hpp"

namespace muster {

struct Source {
    Node file;
    Path folder;
    std::string default_name;
    bool heads_a_folder = false;
    bool trusted = false;
};

// One serves one chain, in which it finds loops.
class Finder {
public:
    explicit Finder(const Library& library) : library_(library) {}

    Source find(const Node& reference, const Path& beside);

private:
    Path locate(const Node& reference, const Path& beside) const;

    const Library& library_;
    std::vector<Path> opened_;
    std::size_t depth_ = 0;
};

}  // namespace muster
