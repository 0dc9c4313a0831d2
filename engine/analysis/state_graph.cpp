#include "analysis/state_graph.hpp"

#include <cstring>

namespace muster {

StateGraph::StateGraph(const Scenario& scenario, const Program& program, bool with_clock)
    : paths_(0),
      machine_(scenario, program, paths_),
      snapshots_(machine_, with_clock),
      frames_(machine_),
      buckets_(1024) {
    machine_.rank_narrowly();
    machine_.only_tally();
    if (!with_clock) {
        machine_.set_limit({limits::rounds});
    }
    find_or_add(snapshots_.take(), Kind::within_a_round);
}

void* StateGraph::keep(const void* bytes, std::size_t size, std::size_t alignment) {
    bytes_ += size;
    if (bytes_ > limits::solver_bytes || nodes_.size() > limits::solver_states ||
        work_ > limits::solver_work) {
        throw TooManyStates();
    }
    return std::memcpy(memory_.allocate(size, alignment), bytes, size);
}

void StateGraph::grow_buckets() {
    const std::vector<Bucket> old =
        std::exchange(buckets_, std::vector<Bucket>(buckets_.size() * 4));
    const std::size_t mask = buckets_.size() - 1;
    for (const Bucket& bucket : old) {
        std::size_t at = bucket.hash & mask;
        while (bucket.node != 0 && buckets_[at].node != 0) {
            at = (at + 1) & mask;
        }
        buckets_[at] = bucket.node != 0 ? bucket : buckets_[at];
    }
}

std::uint32_t StateGraph::find_or_add(std::string_view key, Kind kind) {
    if (nodes_.size() * 2 > buckets_.size()) {
        grow_buckets();
    }
    work_ += static_cast<double>(key.size());
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(key));
    const std::size_t mask = buckets_.size() - 1;
    std::size_t at = hash & mask;
    for (; buckets_[at].node != 0; at = (at + 1) & mask) {
        const std::uint32_t node = buckets_[at].node - 1;
        if (buckets_[at].hash == hash && nodes_[node].kind == kind && key_of(node) == key) {
            return node;
        }
    }
    nodes_.push_back({static_cast<const char*>(keep(key.data(), key.size(), 1)), nullptr,
                      static_cast<std::uint32_t>(key.size()), 0, 0, 0, 0, kind});
    buckets_[at] = {hash, static_cast<std::uint32_t>(nodes_.size())};
    return buckets_[at].node - 1;
}

std::uint32_t StateGraph::arrive(Machine::Stop stop) {
    return stop == Machine::Stop::finished
               ? find_or_add(snapshots_.take_ending(), Kind::ending)
               : find_or_add(snapshots_.take(), stop == Machine::Stop::round_end
                                                    ? Kind::round_start
                                                    : Kind::within_a_round);
}

void StateGraph::add_edge(std::uint32_t to, double chance, double seconds) {
    std::uint32_t& last = nodes_[to].last_edge;
    if (last < found_.size() && found_[last].to == to &&
        found_[last].seconds == static_cast<float>(seconds)) {
        found_[last].chance += chance;
    } else {
        last = static_cast<std::uint32_t>(found_.size());
        found_.push_back({chance, to, static_cast<float>(seconds)});
    }
}

Machine::Stop StateGraph::go_on() {
    Machine::Stop stop = machine_.advance();
    for (; stop == Machine::Stop::pause; stop = machine_.advance()) {
        frames_.keep(paths_.answers_given());
    }
    return stop;
}

// A stretch without a roll is one edge, to the last checkpoint before the next roll. From there,
// each outcome is an edge to the first checkpoint after it.
void StateGraph::follow_paths(std::uint32_t node) {
    found_.clear();
    frames_.clear();
    board_at(node);
    const double began = seconds();
    Machine::Stop stop = go_on();
    if (!paths_.has_forked()) {
        std::string before_roll;
        double elapsed = 0;
        while (stop == Machine::Stop::checkpoint && !paths_.has_forked()) {
            before_roll = snapshots_.take();
            elapsed = seconds() - began;
            stop = go_on();
        }
        if (paths_.has_forked()) {
            paths_.abandon();
            add_edge(find_or_add(before_roll, Kind::within_a_round), 1, elapsed);
        } else {
            add_edge(arrive(stop), 1, seconds() - began);
        }
        return;
    }
    has_rolled_ = true;
    const std::size_t most_outcomes =
        std::max(limits::solver_outcomes_at_least,
                 limits::solver_outcomes / machine_.board().scenario().unit_rows().size());
    for (std::size_t count = 0;; stop = go_on()) {
        add_edge(arrive(stop), paths_.chance(), seconds() - began);
        if (!paths_.advance()) {
            return;
        }
        if (++count > most_outcomes) {
            throw TooManyStates();
        }
        paths_.skip(frames_.go_back(paths_.answers_shared()));
    }
}

void StateGraph::explore(std::uint32_t node, double negligible) {
    paths_.neglect(negligible);
    follow_paths(node);
    double followed = 0;
    for (const Edge& edge : found_) {
        followed += edge.chance;
    }
    Vertex& vertex = nodes_[node];
    vertex.edges =
        static_cast<const Edge*>(keep(found_.data(), found_.size() * sizeof(Edge), alignof(Edge)));
    vertex.edge_count = static_cast<std::uint32_t>(found_.size());
    vertex.neglected = static_cast<float>(1 - followed);
    vertex.negligible = negligible;
}

Board& StateGraph::board_at(std::uint32_t node) {
    snapshots_.select(key_of(node));
    snapshots_.restore();
    return machine_.board();
}

}  // namespace muster
