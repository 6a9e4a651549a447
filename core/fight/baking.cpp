#include "core/fight/baking.h"

namespace twoshot {
namespace {

/// The earliest time in (from, to] by which the picture has cut again.
double timeOfCut(Take& take, double from, double to) {
    const std::uint32_t cutsBefore = take.frameAt(from).cuts;
    while (to - from > instant) {
        const double middle = (from + to) / 2;
        (take.frameAt(middle).cuts == cutsBefore ? from : to) = middle;
    }
    return to;
}

} // namespace

std::vector<BakedKey> bake(Take& take) {
    std::vector<BakedKey> keys;
    const auto addKey = [&](double time) {
        const BakedKey key{time, take.frameAt(time).camera.pose};
        const double resolution = 1e-6 + time * 2e-7;
        if (keys.empty() || time > keys.back().time + resolution) {
            keys.push_back(key);
        } else if (time >= keys.back().time) {
            keys.back() = key;
        }
    };

    addKey(0);
    std::uint32_t cuts = take.frameAt(0).cuts;
    for (std::size_t step = 1; take.timeOf(step - 1) < take.duration() - instant; ++step) {
        const double time = std::min(take.timeOf(step), take.duration());
        for (double from = take.timeOf(step - 1); take.frameAt(time).cuts != cuts;) {
            from = timeOfCut(take, from, time);
            addKey(from - (1e-5 + from * 4e-7));
            addKey(from);
            cuts = take.frameAt(from).cuts;
        }
        addKey(time);
    }
    return keys;
}

} // namespace twoshot
