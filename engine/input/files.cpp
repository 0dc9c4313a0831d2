#include "input/files.hpp"

#include "input/report_file.hpp"
#include "input/text.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

namespace muster {

void fail_to(std::string_view verb, const Path& path) {
    const std::string cause = std::generic_category().message(errno);
    fail(Location::of(path), "cannot {} this file: {}", verb, cause);
}

std::string read_text(const Path& path, std::size_t most_bytes) {
    keep_from_report(path);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"),
                                                               &std::fclose);
    if (!file) {
        fail_to("read", path);
    }
    std::string text;
    std::array<char, 16384> block{};
    while (text.size() <= most_bytes && std::feof(file.get()) == 0) {
        text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            fail_to("read", path);
        }
    }
    check_text(text, Location::of(path), most_bytes);
    return text;
}

void check_text(std::string_view text, const Location& source, std::size_t most_bytes) {
    // The first bytes of a zip archive, which most workbooks are, and of an older Office file.
    if (text.starts_with("PK\x03\x04") || text.starts_with("\xD0\xCF\x11\xE0")) {
        fail(source, "this is a workbook or an archive, and not text; save it as CSV");
    }
    if (text.size() > most_bytes) {
        fail(source, "this file is larger than the limit of {} bytes", format_count(most_bytes));
    }
    if (const auto bad = invalid_utf8(text)) {
        const std::string_view before = text.substr(0, *bad);
        const auto line = static_cast<int>(std::ranges::count(before, '\n'));
        const auto column = static_cast<int>(before.size() - before.rfind('\n'));
        fail({source.source, line + 1, column}, "this is not UTF-8 text; save the file as UTF-8");
    }
}

}  // namespace muster
