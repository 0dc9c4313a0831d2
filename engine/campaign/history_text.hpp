// A campaign's file as text, which only ever grows or shrinks at its end.
#pragma once

#include "input/files.hpp"
#include "input/node.hpp"

namespace muster {

// A long history is read in pieces side by side, and so may pass the limit on values in a file.
Node parse_campaign(const std::string& text, const Path& file);

// `last` is the entry that the text ends with, if it has one.
std::string with_entry(const std::string& text, const Node* last, const Node& entry);

struct Shortened {
    std::string text;     // with the comments that followed the entry
    std::size_t cut = 0;  // up to here it is as it was
};

Shortened without_entry(const std::string& text, const Node& last);

}  // namespace muster
