#include "core/evaluator/lockon/framer.h"

#include "core/evaluator/lockon/group.h"
#include "core/evaluator/projection/depth_of_field.h"
#include "core/evaluator/projection/keep_in_frame.h"

namespace twoshot {
namespace {

/// Keeps the camera above the ground by orbiting it upwards. Shortening the arm instead would lose a flying target.
Pose liftedOver(double floor, const Pose& camera, const Vec3& player, double aspect) {
    constexpr double softness = 10;
    constexpr double steepestSine = 0.9;
    const Vec3 arm = camera.position - player;
    const double height =
        std::min(softClampMin(camera.position.z, floor, softness) - player.z, length(arm) * steepestSine);
    if (camera.position.z >= floor + softness || height <= arm.z) {
        return camera;
    }
    const double across = groundLength(arm);
    const Vec3 outwards =
        across > timeEpsilon ? Vec3(arm.x, arm.y, 0) / across : -axesOf({.yaw = camera.rotation.yaw}).forward;
    Pose lifted = camera;
    lifted.position = player + outwards * std::sqrt(dot(arm, arm) - height * height) + Vec3(0, 0, height);
    return turnedToKeep(lifted, player, camera, aspect);
}

} // namespace

Framer::Framer(Preset preset, const TrackedTarget& tracked, const LockStart& lockStart, bool isConversation,
               const Tick& tick, std::optional<double> floor)
    : m_preset(std::move(preset)), m_isConversation(isConversation),
      m_rotationOwner(rotationOwnerOf(m_preset.settings())), m_kind(start(inputFor(tracked, tick), lockStart)) {
    finish(tick, floor, true);
}

void Framer::advance(const TrackedTarget& tracked, const Tick& tick, std::optional<double> floor) {
    std::visit([now = inputFor(tracked, tick)](auto& kind) { kind.advance(now); }, m_kind);
    finish(tick, floor, false);
}

void Framer::retarget(const TrackedTarget& tracked, const Tick& tick, std::optional<double> floor) {
    std::visit([now = inputFor(tracked, tick)](auto& kind) { kind.retarget(now); }, m_kind);
    finish(tick, floor, false);
}

bool Framer::suitsPreset() const {
    const LockOnPreset& preset = m_preset.settings();
    return m_rotationOwner == rotationOwnerOf(preset) &&
           (m_isConversation || preset.twoShot.enabled == std::holds_alternative<TwoShotFramer>(m_kind));
}

bool Framer::turnsItself() const {
    return std::holds_alternative<LookFramer>(m_kind) && m_rotationOwner == RotationOwner::Lock && !m_isConversation;
}

FramerInput Framer::inputFor(const TrackedTarget& tracked, const Tick& tick) {
    const LockOnPreset& preset = m_preset.settings();
    if (preset.twoShot.enabled && (preset.group.enabled || m_group.count > 0)) {
        m_group = groupRound(tracked.target.actor, tracked.point, preset.group, tick);
    }
    return {preset,
            m_preset.hasOwnRig() ? effectiveRigOf(*m_preset.rig) : tick.rig,
            m_group,
            tick.player(),
            tracked.point,
            tracked.height,
            tracked.headroom,
            tick.turn,
            tick.seconds,
            tick.aspect(),

            tick.scene.input().options.lensOffset};
}

Framer::Kind Framer::start(const FramerInput& now, const LockStart& lockStart) const {
    if (now.preset.twoShot.enabled && !m_isConversation) {
        return TwoShotFramer(now, lockStart);
    }
    return LookFramer(now, lockStart, m_isConversation);
}

void Framer::finish(const Tick& tick, std::optional<double> floor, bool startsAtRest) {
    m_output = std::visit([](const auto& kind) -> const FramerOutput& { return kind.output(); }, m_kind);
    CameraPose& camera = m_output.camera;
    const Vec3 player = tick.player();
    if (floor) {
        const Pose lifted = liftedOver(*floor, camera.pose, player, tick.aspect());
        m_output.deviations.record(Cause::Ground, lifted.position.z - camera.pose.position.z);
        camera.pose = lifted;
    }

    const Focus& focus = m_preset.settings().focus;
    m_output.view.moveTo(camera.pose, tick.aspect());
    const double toTarget = std::max(m_output.view.depthOf(m_output.aim), nearPlane);
    const double toPlayer = std::max(m_output.view.depthOf(player), nearPlane);
    double depth = toTarget;
    if (focus.enabled) {
        camera.inverseFStop = 1 / focus.aperture;
        if (focus.sharp == Sharp::Player) {
            depth = toPlayer;
        } else if (focus.sharp == Sharp::Both) {
            depth = focusBetween(toPlayer, toTarget);
            camera.inverseFStop =
                std::min(camera.inverseFStop, maxInverseFStopFor(toPlayer, toTarget, camera.pose.fieldOfView));
        }
    }
    if (startsAtRest) {
        m_focus = Spring(depth);
    }
    m_focus.follow(depth, focus.enabled ? focus.pullTime : 0, tick.seconds);
    camera.focus = std::max(m_focus.value(), nearPlane);
}

bool Framer::needsHalfTicks() const {
    const auto* twoShot = std::get_if<TwoShotFramer>(&m_kind);
    return twoShot && twoShot->needsHalfTicks(m_preset.settings().dynamics);
}

} // namespace twoshot
