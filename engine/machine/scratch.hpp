// Memory that a plugin borrows for one call.
#pragma once

#include "input/diagnostics.hpp"

#include <bit>
#include <cstddef>
#include <cstring>
#include <vector>

namespace muster {

class ScratchMemory {
public:
    static constexpr std::size_t most_mebibytes = 64;

    // Zeroed, so that nothing passes from one call to the next.
    void* take(std::size_t bytes) {
        if (bytes > (most_mebibytes << 20) - used_ * sizeof(Grain)) {
            throw Fault("it took more than {} MiB of scratch memory in one call", most_mebibytes);
        }
        const std::size_t start = used_;
        used_ += (bytes + sizeof(Grain) - 1) / sizeof(Grain);
        // What was lent must stay put. The new block has room for all of it, for the next call.
        if (blocks_.empty() || used_ > blocks_.back().size()) {
            blocks_.emplace_back(std::bit_ceil(used_));
        }
        return std::memset(blocks_.back().data() + start, 0, bytes);
    }

    void take_back() {
        used_ = 0;
        if (blocks_.size() > 1) [[unlikely]] {
            blocks_.erase(blocks_.begin(), blocks_.end() - 1);
        }
    }

private:
    struct alignas(std::max_align_t) Grain {
        std::byte bytes[alignof(std::max_align_t)];
    };

    std::vector<std::vector<Grain>> blocks_;
    std::size_t used_ = 0;  // in grains
};

}  // namespace muster
