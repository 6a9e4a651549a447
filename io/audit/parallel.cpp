#include "io/audit/parallel.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace twoshot {

void inParallel(std::size_t count, unsigned threads, Progress* progress, const std::function<void(std::size_t)>& work) {
    Progress unwatched;
    Progress& shared = progress ? *progress : unwatched;
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count && !shared.isCancelled; index = next++) {
            work(index);
            shared.advance();
        }
    };
    // Each waits for its thread as it goes out of scope. Apple's library has no std::jthread.
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 <
           std::min<std::size_t>(threads > 0 ? threads : std::thread::hardware_concurrency(), count)) {
        helpers.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace twoshot
