// Whole files, written so that a crash leaves the old or the new.
#pragma once

#include "input/files.hpp"

namespace muster {

// Where a path's links lead, even if nothing is there yet. It stops at a name such as /dev/fd/1,
// which stands for an open descriptor.
Path destination_of(const Path& path);

// Refuses a file that is read-only, even for root, or a folder that cannot take a new one.
void check_writable(const Path& path);
// The file keeps its owner and its permissions. A device, pipe or descriptor is written through.
void write_atomically(const Path& path, std::string_view text);
// As `write_atomically`, but refuses a path that exists.
void write_new(const Path& path, std::string_view text);

// An open file, which is closed with its owner.
class Descriptor {
public:
    Descriptor(const Path& path, int flags, unsigned mode = 0);
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }
    // False if a living process holds the lock.
    bool try_lock() const;

private:
    int number_;
};

// Keeps other writers away from a file for as long as it lives.
class WriteLock {
public:
    explicit WriteLock(const Path& file);
    ~WriteLock();
    WriteLock(const WriteLock&) = delete;
    WriteLock& operator=(const WriteLock&) = delete;

private:
    Path path_;
    Descriptor held_;
};

}  // namespace muster
