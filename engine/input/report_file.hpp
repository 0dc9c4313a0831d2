// The file that --output names. It is set aside before a command starts, so that a clash with a
// file that the command reads or keeps is found before anything has changed.
#pragma once

#include "input/files.hpp"

namespace muster {

// Not a Fault or an InputError, since nothing may go on without the file and then replace it.
class WouldOverwrite : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Refuses a file that cannot be written, or that holds a battle, a campaign or the like.
void reserve_report_file(const Path& path);
// Throws WouldOverwrite if this is the reserved file, by any path or link.
void keep_from_report(const Path& path);
void write_report_file(std::string_view text);

}  // namespace muster
