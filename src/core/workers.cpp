#include "core/workers.hpp"

#include <algorithm>

namespace gwimun {

Workers::Workers(int threads) : helpers_wanted_(static_cast<std::size_t>(std::max(threads, 1) - 1)) {}

Workers::~Workers() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    posted_.notify_all();
    for (std::thread& helper : helpers_) {
        helper.join();
    }
}

int Workers::usual_threads() { return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 8U)); }

void Workers::run(std::size_t count, const Job& job) {
    if (count <= 1 || helpers_wanted_ == 0) {
        for (std::size_t number = 0; number < count; ++number) {
            job(number);
        }
        return;
    }
    while (helpers_.size() < helpers_wanted_) {
        helpers_.emplace_back([this] { serve(); });
    }
    std::unique_lock lock(mutex_);
    job_ = &job;
    count_ = count;
    taken_ = done_ = 0;
    posted_.notify_all();
    take_jobs(lock);
    finished_.wait(lock, [this] { return done_ == count_; });
}

void Workers::take_jobs(std::unique_lock<std::mutex>& lock) {
    while (taken_ < count_) {
        const std::size_t number = taken_++;
        lock.unlock();
        (*job_)(number);
        lock.lock();
        ++done_;
    }
}

void Workers::serve() {
    std::unique_lock lock(mutex_);
    while (!closing_) {
        take_jobs(lock);
        finished_.notify_one();
        posted_.wait(lock, [this] { return closing_ || taken_ < count_; });
    }
}

}  // namespace gwimun
