#pragma once

#include "core/fight/preview/take.h"

// A take seen whole, for the stage and the timeline.
namespace twoshot {

struct PathSample {
    Vec3 position;
    /// As in Frame: where it changes, the path is broken.
    std::uint32_t cuts;
};

/// Where the camera is at each whole multiple of 1 / `rate` from `from` to `to`, within the take.
std::vector<PathSample> samplePath(Take& take, double from, double to, double rate);

/// What has the camera. The first four are LockPhase's, and the last is a view that a volume or gameplay asked for.
enum class CameraOwner : std::uint8_t { Rig, LockingOn, Lock, LettingGo, Shot, View };

struct Stretch {
    double from;
    double to;
    CameraOwner cameraOwner = CameraOwner::Rig;
};

struct TakeOverview {
    /// End to end, over the whole take.
    std::vector<Stretch> cameraOwners;
    /// Where the camera ran into a limit.
    std::vector<Stretch> limitedSpans;
};

TakeOverview overviewOf(Take& take);

} // namespace twoshot
