#include "core/evaluator/resting_frame.h"

#include "core/evaluator/collision/probe.h"
#include "core/evaluator/lockon/lock_report.h"
#include "core/evaluator/lockon/two_shot_solver.h"
#include "core/evaluator/targeting/markers.h"

#include <limits>

namespace twoshot {

Frame restingFrame(const Preset& preset, const Rig& rig, const Input& input, const Vec2& steer) {
    const StepScene scene(snapshotOf(input.player), {}, input, 0);
    const EffectiveRig effective = effectiveRigOf(rig);
    const Tick now{effective, scene};
    const Actor& target = input.others.front();
    const Vec3 line = target.framePoint() - now.player();
    const Rotation heading{.yaw = groundLength(line) > minGroundGap ? rotationAlong(line).yaw : input.player.yaw};

    const Lock lock({target.id}, preset, {heading, true, steer}, false, now, floorUnderPlayer(now));

    Frame frame{.camera = lock.camera(),
                .rig = {.values = effective.values,
                        .aim = lock.camera().pose.rotation,
                        .nearPlane = rig.nearPlane,
                        .lockHasCamera = true},
                .phase = LockPhase::Locked,
                .deviations = lock.framer().output().deviations};
    const View view(frame.camera.pose, now.aspect());
    describeLock(frame, &lock, view, now);
    updateMarkers(frame, preset.settings(), view, now, std::numeric_limits<double>::infinity());
    return frame;
}

Frame restingFrame(const Preset& preset, const Rig& rig, const Vec3& player, const Vec3& target, double aspect) {
    const Actor other{.position = target, .height = 0};
    return restingFrame(preset, rig, {.player = {.position = player}, .others = {&other, 1}, .aspect = aspect});
}

} // namespace twoshot
