#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace twoshot {

/// Shared between long work, on any threads, and whoever watches it.
struct Progress {
    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> count = 0;
    std::atomic<bool> isCancelled = false;
    /// Called on the worker's thread after each piece of work. It may be empty.
    std::function<void()> onAdvance;

    void advance() {
        ++done;
        if (onAdvance) {
            onAdvance();
        }
    }
};

/// Calls `work` with each number below `count`, on that many threads; 0 is one for each core. Each call adds one to
/// what is done, and there are no more once it is cancelled.
void inParallel(std::size_t count, unsigned threads, Progress* progress, const std::function<void(std::size_t)>& work);

} // namespace twoshot
