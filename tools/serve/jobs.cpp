#include "serve/jobs.hpp"

#include "serve/folder.hpp"

#include <algorithm>

namespace muster::serve {

Json Jobs::run(const std::string& id, const std::function<Json(const Watch&)>& work) {
    constexpr std::size_t most_at_once = 8;
    std::unique_lock entering(mutex_);
    if (jobs_.size() >= most_at_once) {
        throw Refusal(
            503, "busy",
            fmt::format("{} requests are being worked on already; try again soon", most_at_once));
    }
    const auto job = jobs_.insert(jobs_.end(), {id});
    entering.unlock();
    const std::shared_ptr<void> leaving(nullptr, [&](void*) {
        const std::lock_guard lock(mutex_);
        jobs_.erase(job);
    });
    const auto deadline = std::chrono::steady_clock::now() + time_limit_;
    return work([&](const std::string& what, double share) {
        const std::lock_guard lock(mutex_);
        if (share >= 0) {
            job->what = what;
            job->share = share;
        }
        return !job->cancelled && std::chrono::steady_clock::now() < deadline;
    });
}

Json Jobs::progress(const std::string& id) {
    const std::lock_guard lock(mutex_);
    const auto job = std::ranges::find(jobs_, id, &Job::id);
    return job == jobs_.end() ? Json{{"running", false}}
                              : Json{{"running", true}, {"what", job->what}, {"share", job->share}};
}

Json Jobs::cancel(const std::string& id) {
    const std::lock_guard lock(mutex_);
    bool found = false;
    for (Job& job : jobs_) {
        if (job.id == id) {
            found = job.cancelled = true;
        }
    }
    return {{"cancelled", found}};
}

}  // namespace muster::serve
