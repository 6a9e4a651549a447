#include "io/audit/parallel.h"

#include <algorithm>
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
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 <
           std::min<std::size_t>(threads > 0 ? threads : std::thread::hardware_concurrency(), count)) {
        helpers.emplace_back(takeTurns);
    }
    takeTurns();
}

} // namespace twoshot
