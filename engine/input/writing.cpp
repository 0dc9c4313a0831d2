#include "input/writing.hpp"

#include "input/report_file.hpp"
#include "input/text.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cstdio>

namespace muster {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_ending = ".tmp";

Path hidden_beside(const Path& file, std::string_view suffix) {
    return file.parent_path() / fmt::format(".{}.{}", file.filename().string(), suffix);
}

std::optional<int> descriptor_named(const Path& path) {
    std::error_code absent;
    const auto number = equivalent(path.parent_path(), "/proc/self/fd", absent)
                            ? parse_number(path.filename().string())
                            : std::nullopt;
    return number && is_symlink(path, absent) ? std::optional(static_cast<int>(*number))
                                              : std::nullopt;
}

bool write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = write(descriptor, text.data(), text.size());
        if (written < 0) {
            return false;
        }
        text.remove_prefix(written);
    }
    return true;
}

// A writer locks its draft, so one that can be locked was left by a kill.
void sweep_drafts_of(const Path& file) {
    const std::string start = hidden_beside(file, "").filename();
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(file.parent_path(), ignored)) {
        const std::string name = entry.path().filename();
        const std::size_t digits_end = name.find_first_not_of("0123456789", start.size());
        if (!name.starts_with(start) || digits_end == std::string::npos ||
            name.substr(digits_end) != draft_ending) {
            continue;
        }
        if (const Descriptor draft(entry.path(), O_RDONLY | O_NONBLOCK); draft.try_lock()) {
            remove(entry.path(), ignored);
        }
    }
}

// False if the draft cannot be given to the file's owner.
bool copy_protection(const Path& file, const struct stat& old, const Descriptor& draft) {
    const char* const access_list = "system.posix_acl_access";
    std::string entries(std::max<ssize_t>(0, getxattr(file.c_str(), access_list, nullptr, 0)), 0);
    fremovexattr(draft.number(), access_list);
    if (getxattr(file.c_str(), access_list, entries.data(), entries.size()) > 0) {
        fsetxattr(draft.number(), access_list, entries.data(), entries.size(), 0);
    }
    const bool is_theirs = fchown(draft.number(), old.st_uid, old.st_gid) == 0;
    fchmod(draft.number(), old.st_mode & ALLPERMS);
    return is_theirs;
}

// The room is claimed first, so that a full disk leaves the old text.
bool write_in_place(const Path& path, std::string_view text) {
    const Descriptor file(path, O_WRONLY);
    const auto size = static_cast<off_t>(text.size());
    return file && (text.empty() || (errno = posix_fallocate(file.number(), 0, size)) == 0) &&
           write_all(file.number(), text) && ftruncate(file.number(), size) == 0 &&
           fsync(file.number()) == 0;
}

bool replace_with_draft(const Path& file, std::string_view text) {
    sweep_drafts_of(file);
    struct stat old{};
    const bool is_new = stat(file.c_str(), &old) != 0;
    const Path name = hidden_beside(file, fmt::format("{}{}", gettid(), draft_ending));
    const Descriptor draft(name, O_WRONLY | O_CREAT | O_EXCL, is_new ? 0666 : 0600);
    if (!draft) {
        return !is_new && errno == EACCES && write_in_place(file, text);
    }
    draft.try_lock();
    const bool can_replace = is_new || copy_protection(file, old, draft);
    if (can_replace && write_all(draft.number(), text) && fsync(draft.number()) == 0 &&
        std::rename(name.c_str(), file.c_str()) == 0) {
        fsync(Descriptor(file.parent_path(), O_RDONLY).number());
        return true;
    }
    const int cause = errno;
    unlink(name.c_str());
    errno = cause;
    return !can_replace && write_in_place(file, text);
}

Path lock_of(const Path& file) {
    keep_from_report(file);
    return hidden_beside(destination_of(file), "lock");
}

}  // namespace

Path destination_of(const Path& path) {
    constexpr int most_links = 40;
    std::error_code absent;
    Path reached = absolute(path);
    for (int links = 0;
         links < most_links && is_symlink(reached, absent) && !descriptor_named(reached); ++links) {
        reached = reached.parent_path() / read_symlink(reached);
    }
    const Path folder = canonical(reached.parent_path(), absent);
    return absent ? reached : folder / reached.filename();
}

void check_writable(const Path& path) {
    const Path file = destination_of(path);
    struct stat old{};
    if (descriptor_named(file)) {
        return;
    }
    if (stat(file.c_str(), &old) != 0) {
        if (errno != ENOENT || access(file.parent_path().c_str(), W_OK) != 0) {
            fail_to("write", path);
        }
    } else if (S_ISDIR(old.st_mode)) {
        fail(Location::of(path), "cannot write this file: it is a folder");
    } else if ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 ||
               access(file.c_str(), W_OK) != 0) {
        fail(Location::of(path), "cannot write this file: it is read-only, and is left as it is");
    }
}

void write_atomically(const Path& path, std::string_view text) {
    keep_from_report(path);
    check_writable(path);
    const Path file = destination_of(path);
    const std::optional<int> descriptor = descriptor_named(file);
    const bool written = descriptor       ? write_all(*descriptor, text)
                         : is_other(file) ? write_all(Descriptor(file, O_WRONLY).number(), text)
                                          : replace_with_draft(file, text);
    if (!written) {
        fail_to("write", path);
    }
}

void write_new(const Path& path, std::string_view text) {
    std::error_code ignored;
    if (exists(symlink_status(path, ignored))) {
        fail(Location::of(path), "this exists already, and is left as it is");
    }
    write_atomically(path, text);
}

Descriptor::Descriptor(const Path& path, int flags, unsigned mode)
    : number_(open(path.c_str(), flags | O_CLOEXEC, mode)) {}

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        close(number_);
    }
}

bool Descriptor::try_lock() const {
    return flock(number_, LOCK_EX | LOCK_NB) == 0;
}

// It is opened only for reading, so that one left by another user's Muster will serve.
WriteLock::WriteLock(const Path& file)
    : path_(lock_of(file)), held_(path_, O_CREAT | O_RDONLY, 0644) {
    if (!held_) {
        fail_to("write", file);
    }
    // A lock file with no links was just removed by its last holder, and guards nothing.
    struct stat held{};
    if (!held_.try_lock() || fstat(held_.number(), &held) != 0 || held.st_nlink == 0) {
        fail(Location::of(file), "another Muster is writing this file; close that one first");
    }
    fchmod(held_.number(), 0644);
    sweep_drafts_of(destination_of(file));
}

WriteLock::~WriteLock() {
    unlink(path_.c_str());
}

}  // namespace muster
