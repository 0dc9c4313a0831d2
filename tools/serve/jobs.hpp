// Bounds the work in hand, and lets a caller follow or cancel its own.
#pragma once

#include "report/json.hpp"

#include <chrono>
#include <list>
#include <mutex>

namespace muster::serve {

class Jobs {
public:
    explicit Jobs(std::chrono::seconds time_limit) : time_limit_(time_limit) {}

    // Gives `work` a watch that says to stop at the time limit or on `cancel`. Throws a Refusal if
    // too many are running already.
    Json run(const std::string& id, const std::function<Json(const Watch&)>& work);
    Json progress(const std::string& id);
    Json cancel(const std::string& id);

private:
    struct Job {
        std::string id;
        std::string what;
        double share = 0;
        bool cancelled = false;
    };

    std::chrono::seconds time_limit_;
    std::mutex mutex_;
    std::list<Job> jobs_;
};

}  // namespace muster::serve
