#include "input/files.hpp"

#include "input/text.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>

namespace muster {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail_to(std::string_view verb, const Path& path) {
    const std::string cause = std::generic_category().message(errno);
    fail(Location::of(path), "cannot {} this file: {}", verb, cause);
}

Path hidden_beside(const Path& file, std::string_view suffix) {
    return file.parent_path() / fmt::format(".{}.{}", file.filename().string(), suffix);
}

bool write_synced(const Path& path, std::string_view text) {
    const File file(std::fopen(path.c_str(), "wbe"), &std::fclose);
    return file && std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
           std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

void sync_folder_of(const Path& file) {
    const int folder = open(absolute(file).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
    fsync(folder);
    close(folder);
}

}  // namespace

std::string read_text(const Path& path, std::size_t most_bytes) {
    const File file(std::fopen(path.c_str(), "rbe"), &std::fclose);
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

void write_atomically(const Path& path, std::string_view text) {
    std::error_code ignored;
    // A device or a pipe cannot be replaced.
    if (is_other(path, ignored)) {
        if (!(std::ofstream(path) << text << std::flush)) {
            fail_to("write", path);
        }
        return;
    }
    const Path real = is_symlink(path, ignored) ? weakly_canonical(path, ignored) : path;
    const Path draft = hidden_beside(real, fmt::format("{}.tmp", gettid()));
    const bool written = write_synced(draft, text);
    if (written && exists(real, ignored)) {
        permissions(draft, status(real, ignored).permissions(), ignored);
    }
    if (!written || std::rename(draft.c_str(), real.c_str()) != 0) {
        const int cause = errno;
        remove(draft, ignored);
        errno = cause;
        fail_to("write", path);
    }
    sync_folder_of(real);
}

void write_new(const Path& path, std::string_view text) {
    std::error_code ignored;
    if (exists(symlink_status(path, ignored))) {
        fail(Location::of(path), "this exists already, and is left as it is");
    }
    write_atomically(path, text);
}

WriteLock::WriteLock(const Path& file) : path_(hidden_beside(weakly_canonical(file), "lock")) {
    descriptor_ = open(path_.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0644);
    if (descriptor_ < 0) {
        fail_to("write", file);
    }
    // A lock file with no links was just removed by its last holder, and guards nothing.
    struct stat held{};
    if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 || fstat(descriptor_, &held) != 0 ||
        held.st_nlink == 0) {
        close(descriptor_);
        fail(Location::of(file), "another Muster is writing this file; close that one first");
    }
}

WriteLock::~WriteLock() {
    unlink(path_.c_str());
    close(descriptor_);
}

}  // namespace muster
