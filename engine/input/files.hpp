// Whole files, read as UTF-8 and written so that a crash leaves the old or the new.
#pragma once

#include "input/diagnostics.hpp"
#include "input/limits.hpp"

#include <filesystem>
#include <string_view>

namespace muster {

using Path = std::filesystem::path;

std::string read_text(const Path& path, std::size_t most_bytes = limits::file_bytes);
// Refuses text that is too long or is not UTF-8.
void check_text(std::string_view text, const Location& source,
                std::size_t most_bytes = limits::file_bytes);

void write_atomically(const Path& path, std::string_view text);
// As `write_atomically`, but refuses a path that exists.
void write_new(const Path& path, std::string_view text);

// Keeps other writers away from a file for as long as it lives.
class WriteLock {
public:
    explicit WriteLock(const Path& file);
    ~WriteLock();
    WriteLock(const WriteLock&) = delete;
    WriteLock& operator=(const WriteLock&) = delete;

private:
    Path path_;
    int descriptor_ = -1;
};

}  // namespace muster
