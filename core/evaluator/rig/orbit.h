#pragma once

#include "core/assets/priorities.h"
#include "core/assets/rig.h"
#include "core/evaluator/projection/view.h"

#include <optional>

namespace twoshot {

// The stateless orbit step that the third-person camera uses. A game may also call it on its own.

/// Settings for a game that puts the result on a camera stack of its own.
struct OrbitMode {
    const char* id = "camera.third_person.orbit";
    double priority = priority::defaultView;
    bool isActive = true;
    double blendTime = defaultViewBlendTime;
};

struct OrbitLimits {
    Range pitch{ThirdPerson{}.minPitch, ThirdPerson{}.maxPitch};
    Range distance{ZoomAxis{}.minDistance, ZoomAxis{}.maxDistance};
    /// A range that crosses 180° has a maximum above 180.
    std::optional<Range> yaw = {};
    /// For the yaw and the pitch.
    Vec2 sensitivity{1, 1};
    double zoomSpeed = ZoomAxis{}.speed;
    double heightOffset = 0;
    double sideOffset = 0;
    double fieldOfView = Pose{}.fieldOfView;
    OrbitMode mode = {};
};

struct OrbitState {
    double yaw = 0;
    double pitch = 0;
    double distance = ThirdPerson{}.armLength;
};

struct OrbitInput {
    Vec3 target{0};
    Vec2 look{0};
    double zoom = 0;
    double seconds = 0;
};

/// The C interface gives these as bits, so their order is fixed. Those from RangeReversed on are blocking.
enum class OrbitIssue : std::uint8_t {
    YawAtBound,
    PitchAtBound,
    DistanceAtBound,
    RangeReversed,
    NotFinite,
    TimeReversed
};

struct OrbitPose {
    OrbitState state;
    Vec3 pivot;
    /// From the pivot to the camera.
    Vec3 arm;
    Pose camera;
};

struct OrbitResult {
    /// Empty after a blocking issue.
    std::optional<OrbitPose> pose = {};
    OrbitMode mode = {};
    std::uint32_t issues = 0;
    /// For a blocking issue: the first value at fault, as the C interface names it.
    const char* culprit = "";

    bool has(OrbitIssue issue) const { return (issues >> static_cast<unsigned>(issue) & 1U) != 0; }
};

OrbitResult stepOrbit(const OrbitLimits& limits, const OrbitState& state, const OrbitInput& input);

} // namespace twoshot
