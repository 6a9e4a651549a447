#include "core/fight/preview/take_overview.h"

#include "core/fight/preview/shot_take.h"

namespace twoshot {
namespace {

CameraOwner holderOf(const Frame& frame) {
    if (frame.showsShot) {
        return CameraOwner::Shot;
    }
    return frame.rig.activeView.source != ViewSource::Default && !frame.rig.lockHasCamera
               ? CameraOwner::View
               : static_cast<CameraOwner>(frame.phase);
}

void extend(std::vector<Stretch>& stretches, const Stretch& next) {
    if (!stretches.empty() && stretches.back().to == next.from && stretches.back().cameraOwner == next.cameraOwner) {
        stretches.back().to = next.to;
    } else {
        stretches.push_back(next);
    }
}

} // namespace

std::vector<PathSample> samplePath(Take& take, double from, double to, double rate) {
    std::vector<PathSample> path;
    const auto last = static_cast<long>((std::min(to, take.duration()) + timeEpsilon) * rate);
    for (auto i = static_cast<long>(std::ceil(std::max(from, 0.0) * rate)); i <= last; ++i) {
        const double time = static_cast<double>(i) / rate;
        if (const Shot* shot = take.staging().solo.get()) {
            const std::uint32_t cuts = path.empty() ? 0 : path.back().cuts + cutsBetween(*shot, time - 1 / rate, time);
            path.push_back({cameraPositionAt(take, time), cuts});
        } else {
            const Frame frame = take.frameAt(time);
            path.push_back({frame.camera.pose.position, frame.cuts});
        }
    }
    return path;
}

TakeOverview overviewOf(Take& take) {
    TakeOverview overview;
    for (std::size_t step = 0; take.timeOf(step) < take.duration(); ++step) {
        const double from = take.timeOf(step);
        const double to = std::min(take.timeOf(step + 1), take.duration());
        const Frame frame = take.frameAt(from);
        extend(overview.cameraOwners, {from, to, holderOf(frame)});
        if (frame.deviations.anyLimit()) {
            extend(overview.limitedSpans, {from, to});
        }
    }
    return overview;
}

} // namespace twoshot
