// A list in a hidden file beside a campaign's, which is there only while the list has something in
// it.
#pragma once

#include "input/files.hpp"
#include "input/node.hpp"

namespace muster {

class Notes {
public:
    Notes(const Path& campaign_file, const char* kind);

    void write() const;

    std::vector<Node> items;

private:
    Path file_;
};

}  // namespace muster
