#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace gwimun {

/// Threads that share out numbered jobs. Which thread gets which is left to chance, so no job may touch what another
/// writes.
class Workers {
public:
    using Job = std::function<void(std::size_t)>;

    /// The caller of `run` counts as one of them.
    explicit Workers(int threads);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// One for each core, up to the number past which waking them costs more than they save.
    static int usual_threads();

    /// Calls `job` with each number below `count`, and returns when all are done. A job must not throw.
    void run(std::size_t count, const Job& job);

private:
    void take_jobs(std::unique_lock<std::mutex>& lock);
    void serve();

    std::size_t helpers_wanted_;
    std::vector<std::thread> helpers_;  ///< Started when there is first more than one job.
    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable finished_;
    const Job* job_ = nullptr;
    std::size_t count_ = 0;
    std::size_t taken_ = 0;
    std::size_t done_ = 0;
    bool closing_ = false;
};

}  // namespace gwimun
