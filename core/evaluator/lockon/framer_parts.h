#pragma once

#include "core/base/glide.h"
#include "core/base/spring.h"
#include "core/evaluator/frame.h"
#include "core/evaluator/rig/rig_values.h"

// What the two kinds of framer share: what they are told, what they give, and their small memories.
namespace twoshot {

/// One tick, as a framer sees it.
struct Situation {
    const LockOnPreset& preset;
    /// The camera that the preset's changes apply to.
    RigInForce rig;
    const Group& group;
    Vec3 player;
    Vec3 target;
    double targetHeight;
    /// From the locked point up to the target's top.
    double headroom;
    /// The degrees steered: x right, y up.
    Vec2 turn;
    double seconds;
    double aspect;

    /// The player's option.
    double lensOffset;

    /// A rig may have no arm at all, and a player inside the near plane has no spot.
    double arm() const { return std::max(preset.camera.armLength.value_or(rig.values.armLength), 2 * nearPlane); }
    double fieldOfView() const {
        return rig.lensFor(preset.camera.fieldOfView.value_or(rig.values.fieldOfView) + lensOffset, aspect);
    }
};

/// How a lock finds the camera.
struct Outset {
    /// On screen.
    Rotation heading = {};
    /// Starts where it would come to rest, on the authored side, and not from that heading.
    bool isAtRest = false;
    /// For one at rest: how far the stick is held, from -1 to 1 on each axis.
    Vec2 steer{0};
};

struct Framed {
    CameraPose camera = {};
    /// The locked point, or where the glide to it has got to.
    Vec3 aim{0};
    std::optional<WantedSpots> wanted = {};
    Gave gave = {};
    /// The yaw that the stick has added.
    double steeredYaw = 0;
    /// Of the camera.
    View view = {};
};

/// A spring never quite returns. Under this many centimetres, what is left of a pull-back is not reported as one.
constexpr double noticedPullBack = 0.5;

/// The length added to the arm. It goes out quickly, stays out a while, and comes in slowly, so it does not pump.
class PullBack {
public:
    PullBack() = default;
    explicit PullBack(double restingAt) : m_spring(restingAt), m_held(restingAt), m_lastNeeded(restingAt) {}

    double value() const { return std::max(m_spring.value(), 0.0); }

    /// `passing` is a need that is not worth staying back for.
    void advance(double needed, double passing, const Dynamics& dynamics, double seconds);

    /// What was needed for one target says nothing of the next.
    void stopHolding() { m_held = 0; }

private:
    Spring m_spring;
    double m_held = 0;
    double m_lastNeeded = 0;
    double m_unneededFor = 0;
};

/// What Pitch Response and Composition As You Steer make of the stick.
struct SteerResponse {
    double armScale = 1;
    double lensChange = 0;
    Spot shift{0};

    /// `steer` is how far the view is from rest, from -1 to 1 on each axis.
    SteerResponse(const CameraChanges& camera, const Vec2& steer);

    double fieldOfView(double atRest) const;
};

/// How far a view that the player turns freely is from rest, on the scale of the stick's default ranges.
Vec2 steerOf(const Vec2& degreesFromRest);

/// Beyond this far from the middle of the picture, a player who drifts there is eased back.
constexpr double playersFrame = 0.45;

/// The player's frame point in camera space, moved softly so that they are in frame. Their distance stays.
Vec3 keptInFrame(const Vec3& player, const Lens& lens, const Spot& safeFrame);

/// How long locking on takes when the camera must turn by `turn` degrees.
double lockOnTime(const LockTiming& timing, double turn);

/// The shortest smoothstep that turns by `turn` degrees within the top rate.
double timeWithinTopRate(const LockOnPreset& preset, double turn);

} // namespace twoshot
