#include "core/evaluator/resting.h"

#include "core/evaluator/collision/probe.h"
#include "core/evaluator/lockon/describing.h"
#include "core/evaluator/lockon/markers.h"
#include "core/evaluator/lockon/two_shot.h"

#include <limits>

namespace twoshot {

Frame restingFrame(const Preset& preset, const Rig& rig, const Input& input, const Vec2& steer) {
    const StepScene scene(footprintOf(input.player), {}, input, 0);
    const RigInForce inForce = rigInForceOf(rig);
    const Tick now{inForce, scene};
    const Actor& target = input.others.front();
    const Vec3 line = target.framePoint() - now.player();
    const Rotation heading{.yaw = groundLength(line) > overlap ? rotationAlong(line).yaw : input.player.yaw};

    const Lock lock({target.id}, preset, {heading, true, steer}, false, now, floorUnderThePlayer(now));

    Frame frame{.camera = lock.camera(),
                .rig = {.values = inForce.values,
                        .aim = lock.camera().pose.rotation,
                        .nearPlane = rig.nearPlane,
                        .lockFrames = true},
                .phase = LockPhase::Locked,
                .gave = lock.framer().framed().gave};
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
