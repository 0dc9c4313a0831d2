// Whole files, read as UTF-8.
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

// With the cause in errno.
[[noreturn]] void fail_to(std::string_view verb, const Path& path);

}  // namespace muster
