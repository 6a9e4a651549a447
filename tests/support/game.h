#pragma once

#include "core/evaluator/step.h"
#include "core/fight/replay/box_level.h"

#include <functional>

namespace twoshot::test {

constexpr ActorId enemyId = 7;

Actor fighter(ActorId id, const Vec3& feet);

/// A default preset with a name, for the ladder.
Preset presetCalled(const std::string& name, const std::function<void(LockOnPreset&)>& change = {});

LoadedRig loaded(Rig rig);

/// A host with one enemy, who stands 2,000 cm away at a bearing. Everything in it may be changed between steps.
struct Game {
    explicit Game(double bearing = 0);
    explicit Game(Rig start);

    const Frame& tick(double seconds, const std::vector<Request>& requests = {});
    const Frame& ask(const Request& request) { return tick(0, {request}); }

    /// Locks the enemy at once where they are put, and lets the camera come to rest.
    void settleOn(const Vec3& feet);

    /// Steps at 120 fps. `before` moves the actors to a time counted from now, and `after` sees each frame.
    void play(double seconds, const std::function<void(double)>& before, const std::function<void(double)>& after = {});

    /// Moves the player steadily.
    void run(const Vec3& velocity, double seconds);
    /// The fastest change of velocity over the next while, in cm/s a millisecond. The player walks meanwhile.
    double worstJolt(int milliseconds, const std::vector<Request>& atTheStart, Vec3& velocity);

    /// With Dynamics and How It Follows off.
    void undamp();
    void build(const std::vector<Wall>& walls, bool hasGround = true);

    const Pose& pose() const { return frame.camera.pose; }
    Actor& enemy() { return others.front(); }
    Spot spotOf(const Actor& actor) const;
    bool deviations(Cause cause) const { return frame.deviations.amount(cause) > 0; }

    Rig rig;
    LockOnPreset preset;
    Actor player = fighter(0, Vec3(0));
    std::vector<Actor> others;
    std::vector<LoadedVolume> volumes;
    std::optional<BoxLevel> level;
    double aspect = wideAspect;
    Vec2 look{0};
    double timeScale = 1;
    ViewAxes axes;
    std::optional<BoxLevel> props;
    PlayerOptions options;
    std::optional<Pose> externalView;
    ReferenceFrame reference;
    std::shared_ptr<const Shot> idleShot;
    CameraState state;
    Frame frame;
};

/// How far out from the middle a spot is; 0.5 is the edge of the picture, and one that is not finite is beyond it.
double edgeDistance(const Spot& spot);

/// The degrees between two headings of a camera.
double turnBetween(const Rotation& first, const Rotation& second);

} // namespace twoshot::test
