// The states that a program can reach, and the chance of each step between them, found on demand.
#pragma once

#include "dice/enumeration.hpp"
#include "machine/frames.hpp"
#include "machine/snapshots.hpp"

#include <memory_resource>

namespace muster {

// Thrown when a battle has more states than the budget allows.
struct TooManyStates : std::exception {};

class StateGraph {
public:
    enum class Kind : std::uint8_t { within_a_round, round_start, ending };

    struct Edge {
        double chance = 0;
        std::uint32_t to = 0;
        float seconds = 0;
    };

    StateGraph(const Scenario& scenario, const Program& program, bool with_clock);

    std::uint32_t start() const { return 0; }
    std::size_t size() const { return nodes_.size(); }
    Kind kind(std::uint32_t node) const { return nodes_[node].kind; }
    bool is_explored(std::uint32_t node) const { return nodes_[node].edges != nullptr; }
    // Finds its edges, or finds them again, leaving out paths that are less likely than this.
    void explore(std::uint32_t node, double negligible);
    std::span<const Edge> edges(std::uint32_t node) const {
        return {nodes_[node].edges, nodes_[node].edge_count};
    }
    // The chance of the paths that were left out, and the bound by which they were.
    double neglected(std::uint32_t node) const { return nodes_[node].neglected; }
    double negligible(std::uint32_t node) const { return nodes_[node].negligible; }
    // The board as it is in that state.
    Board& board_at(std::uint32_t node);
    // Outcomes followed so far, each weighed by the size of its state.
    double work() const { return work_; }
    bool has_rolled() const { return has_rolled_; }

private:
    struct Vertex {
        const char* key = nullptr;
        const Edge* edges = nullptr;
        std::uint32_t key_size = 0;
        std::uint32_t edge_count = 0;
        std::uint32_t last_edge = 0;  // where the exploration under way may have put an edge to it
        float neglected = 0;
        double negligible = 0;
        Kind kind = Kind::within_a_round;
    };

    struct Bucket {
        std::uint32_t hash = 0;
        std::uint32_t node = 0;  // counted from 1
    };

    std::string_view key_of(std::uint32_t node) const {
        return {nodes_[node].key, nodes_[node].key_size};
    }
    std::uint32_t find_or_add(std::string_view key, Kind kind);
    std::uint32_t arrive(Machine::Stop stop);
    void grow_buckets();
    void* keep(const void* bytes, std::size_t size, std::size_t alignment);
    Machine::Stop go_on();
    void follow_paths(std::uint32_t node);
    void add_edge(std::uint32_t to, double chance, double seconds);
    double seconds() const { return machine_.board().get(row::battle, slot::seconds); }

    Enumeration paths_;
    Machine machine_;
    Snapshots snapshots_;
    Frames frames_;
    std::vector<Vertex> nodes_;
    std::vector<Bucket> buckets_;
    std::pmr::monotonic_buffer_resource memory_;
    std::size_t bytes_ = 0;
    std::vector<Edge> found_;
    double work_ = 0;
    bool has_rolled_ = false;
};

}  // namespace muster
