#include "core/evaluator/lockon/framer.h"

#include "core/evaluator/depth_of_field.h"
#include "core/evaluator/keep_in_frame.h"
#include "core/evaluator/lockon/group.h"

namespace twoshot {
namespace {

/// The ground lifts the camera round the player and leaves its arm alone: shortening it would lose a flying target.
Pose liftedOver(double floor, const Pose& camera, const Vec3& player, double aspect) {
    constexpr double softness = 10;
    constexpr double steepestSine = 0.9;
    const Vec3 arm = camera.position - player;
    const double height =
        std::min(softlyAtLeast(camera.position.z, floor, softness) - player.z, length(arm) * steepestSine);
    if (camera.position.z >= floor + softness || height <= arm.z) {
        return camera;
    }
    const double across = groundLength(arm);
    const Vec3 outwards =
        across > instant ? Vec3(arm.x, arm.y, 0) / across : -axesOf({.yaw = camera.rotation.yaw}).forward;
    Pose lifted = camera;
    lifted.position = player + outwards * std::sqrt(dot(arm, arm) - height * height) + Vec3(0, 0, height);
    return turnedToKeep(lifted, player, camera, aspect);
}

} // namespace

Framer::Framer(Preset preset, const Quarry& quarry, const Outset& outset, bool isAConversation, const Tick& tick,
               std::optional<double> floor)
    : m_preset(std::move(preset)), m_isAConversation(isAConversation), m_turner(turnerOf(m_preset.settings())),
      m_kind(start(situation(quarry, tick), outset)) {
    finish(tick, floor, true);
}

void Framer::advance(const Quarry& quarry, const Tick& tick, std::optional<double> floor) {
    std::visit([now = situation(quarry, tick)](auto& kind) { kind.advance(now); }, m_kind);
    finish(tick, floor, false);
}

void Framer::retarget(const Quarry& quarry, const Tick& tick, std::optional<double> floor) {
    std::visit([now = situation(quarry, tick)](auto& kind) { kind.retarget(now); }, m_kind);
    finish(tick, floor, false);
}

bool Framer::suitsItsPreset() const {
    const LockOnPreset& preset = m_preset.settings();
    return m_turner == turnerOf(preset) &&
           (m_isAConversation || preset.twoShot.enabled == std::holds_alternative<TwoShotFramer>(m_kind));
}

bool Framer::turnsItself() const {
    return std::holds_alternative<LookFramer>(m_kind) && m_turner == Turner::Lock && !m_isAConversation;
}

Situation Framer::situation(const Quarry& quarry, const Tick& tick) {
    const LockOnPreset& preset = m_preset.settings();
    if (preset.twoShot.enabled && (preset.group.enabled || m_group.count > 0)) {
        m_group = groupRound(quarry.mark.actor, quarry.point, preset.group, tick);
    }
    return {preset,
            m_preset.hasItsOwnRig() ? rigInForceOf(*m_preset.rig) : tick.rig,
            m_group,
            tick.player(),
            quarry.point,
            quarry.height,
            quarry.headroom,
            tick.turn,
            tick.seconds,
            tick.aspect(),

            tick.scene.input().options.lensOffset};
}

Framer::Kind Framer::start(const Situation& now, const Outset& outset) const {
    if (now.preset.twoShot.enabled && !m_isAConversation) {
        return TwoShotFramer(now, outset);
    }
    return LookFramer(now, outset, m_isAConversation);
}

void Framer::finish(const Tick& tick, std::optional<double> floor, bool startsAtRest) {
    m_framed = std::visit([](const auto& kind) -> const Framed& { return kind.framed(); }, m_kind);
    CameraPose& camera = m_framed.camera;
    const Vec3 player = tick.player();
    if (floor) {
        const Pose lifted = liftedOver(*floor, camera.pose, player, tick.aspect());
        m_framed.gave.note(Cause::Ground, lifted.position.z - camera.pose.position.z);
        camera.pose = lifted;
    }

    const Focus& focus = m_preset.settings().focus;
    m_framed.view.moveTo(camera.pose, tick.aspect());
    const double toTarget = std::max(m_framed.view.depthOf(m_framed.aim), nearPlane);
    const double toPlayer = std::max(m_framed.view.depthOf(player), nearPlane);
    double depth = toTarget;
    if (focus.enabled) {
        camera.opening = 1 / focus.aperture;
        if (focus.sharp == Sharp::Player) {
            depth = toPlayer;
        } else if (focus.sharp == Sharp::Both) {
            depth = focusBetween(toPlayer, toTarget);
            camera.opening = std::min(camera.opening, openingToHold(toPlayer, toTarget, camera.pose.fieldOfView));
        }
    }
    if (startsAtRest) {
        m_focus = Spring(depth);
    }
    m_focus.follow(depth, focus.enabled ? focus.pullTime : 0, tick.seconds);
    camera.focus = std::max(m_focus.value(), nearPlane);
}

bool Framer::isHurried() const {
    const auto* twoShot = std::get_if<TwoShotFramer>(&m_kind);
    return twoShot && twoShot->isHurried(m_preset.settings().dynamics);
}

} // namespace twoshot
