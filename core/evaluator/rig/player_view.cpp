#include "core/evaluator/rig/player_view.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/overloaded.h"

#include <utility>

namespace twoshot {
namespace {

/// Exponential decay never reaches 0, so anything below this is snapped to it.
constexpr double settled = 1e-6;
/// The amplitude, in degrees, of the idle drift of a view that cannot orbit.
constexpr double sway = 6;

double sizeOf(const RigValues& values) {
    return std::abs(values.armLength) + length(values.socketOffset) + std::abs(values.tilt) +
           std::abs(values.fieldOfView);
}

YawMode yawModeOf(const Rig& rig) {
    return rig.view == ViewKind::FirstPerson ? rig.firstPerson.yawMode : rig.thirdPerson.yawMode;
}

Body subjectOf(const ActiveView& activeView, const Tick& tick) {
    const Actor* named = activeView.subject ? tick.scene.findAnyone(*activeView.subject) : nullptr;
    return tick.scene.bodyOf(named ? *named : tick.scene.input().player, tick.time);
}

} // namespace

void PlayerView::start(const ActiveView& activeView, const Rotation& heading, const Tick& now) {
    m_activeView = activeView;
    m_feet = now.scene.bodyOf(now.scene.input().player, now.time).feet;
    m_gap = {};
    m_drift = 0;
    m_choices.pan = Vec2(0);
    // Zoom steps, turn steps and the rail position survive a visit to another view, but are reset for a different rig
    // of the same kind.
    const auto isAnother = [&](ViewKind kind, const Rig*& last) {
        return settings().view == kind && last != &settings() && std::exchange(last, &settings());
    };
    if (isAnother(ViewKind::TopDown, m_lastTopDown)) {
        m_choices.turnSteps = m_choices.zoomSteps = 0;
    }
    if (isAnother(ViewKind::Rail, m_lastRail)) {
        m_choices.railPlace.reset();
    }
    m_states.settle(settings());
    m_view = make(viewTick(now, {}), heading);
    resolveValues();
    place(viewTick(now, {}));
}

void PlayerView::restart(const Rotation& heading, const Tick& now) {
    m_feet = now.scene.bodyOf(now.scene.input().player, now.time).feet;
    m_velocity = m_towardsTarget = Vec3(0);
    m_view = make(viewTick(now, {}), heading);
    place(viewTick(now, {}));
}

bool PlayerView::turnsWithCharacter() const {
    return yawModeOf(settings()) == YawMode::FollowsCharacter;
}

void PlayerView::carryOn(const ActiveView& activeView, const Tick& now) {
    const ActiveView last = std::exchange(m_activeView, activeView);
    if (yawModeOf(last.rig.settings()) != yawModeOf(settings())) {
        turnTo(Rotation(m_aim), now);
    }
    if (last.rig != activeView.rig) {
        const RigValues before = m_unmirrored;
        m_gap = {};
        m_states.settle(settings());
        resolveValues();
        m_gap = settings().director.changeSpeed > 0 ? before + m_unmirrored * -1 : RigValues{};
    }
    advance(now, {});
}

void PlayerView::advance(const Tick& tick, const LookTargets& lookTargets) {
    constexpr double widensAt = 5;
    const Rig& rig = settings();
    const Vec3 feet = tick.scene.bodyOf(tick.scene.input().player, tick.time).feet;
    m_velocity = tick.seconds > timeEpsilon ? (feet - m_feet) / tick.seconds : m_velocity;
    m_feet = feet;
    const Vec3 halfWay =
        lookTargets.lockTarget ? (*lookTargets.lockTarget - subjectOf(m_activeView, tick).framePoint()) / 2.0 : Vec3(0);
    m_towardsTarget = damped(m_towardsTarget, halfWay, widensAt, tick.seconds);

    const ViewTick now = viewTick(tick, lookTargets);
    std::visit([&](auto& view) { view.advance(now); }, *m_view);
    m_states.advance(rig, tick.seconds);
    m_gap = m_gap * (sizeOf(m_gap) > settled ? std::exp(-rig.director.changeSpeed * tick.seconds) : 0);
    m_mirrorFraction = ramped(m_mirrorFraction, m_isMirrored, rig.thirdPerson.shoulderSwapTime, tick.seconds);

    // The idle drift returns by the shorter way, with a time constant of a third of the blend time.
    m_driftFraction = ramped(m_driftFraction, m_isDrifting, rig.idle.blendTime, tick.seconds);
    if (m_isDrifting) {
        m_drift +=
            rig.idle.driftRate * tick.scene.input().options.motionScale * smoothstep(m_driftFraction) * tick.seconds;
    } else if (m_drift != 0) {
        const double turned = canOrbit() ? wrapDegrees(m_drift) : std::asin(std::sin(m_drift / sway)) * sway;
        m_drift =
            std::abs(turned) > settled ? damped(turned, 0.0, 3 * speedOfLag(rig.idle.blendTime), tick.seconds) : 0;
    }
    resolveValues();
    place(now);
}

void PlayerView::turnTo(const Rotation& heading, const Tick& now) {
    const ViewTick tick = viewTick(now, {});
    std::visit(
        [&](auto& view) {
            if constexpr (requires { view.turnTo(tick, heading); }) {
                view.turnTo(tick, heading);
            }
        },
        *m_view);
    m_drift = 0;
    place(tick);
}

void PlayerView::control(const ViewControl& control, const Tick& now) {
    const TopDown& above = settings().topDown;

    std::visit(
        Overloaded{
            [this](const SetShoulder& set) { m_isMirrored = set.side == shoulder() ? m_isMirrored : !m_isMirrored; },
            [&](const TurnView& turn) { m_choices.turnSteps += isTopDown() ? turn.steps : 0; },
            [&](const StepZoom& zoom) {
                const std::size_t level = zoomLevelOf(above, m_choices.zoomSteps + zoom.steps);
                m_choices.zoomSteps =
                    isTopDown() ? static_cast<int>(middleZoomOf(above)) - static_cast<int>(level) : m_choices.zoomSteps;
            },
            [this](ResetPan) { m_choices.pan = Vec2(0); },
            [this](const RideRail& ride) { m_choices.railPlace = ride.place; },
        },
        control);
    advance(now, {});
}

bool PlayerView::isLike(const ActiveView& activeView) const {
    return activeView.isExternal ? std::holds_alternative<ExternalCamera>(*m_view)
                                 : m_view->index() == static_cast<std::size_t>(activeView.rig.settings().view);
}

void PlayerView::describe(RigReport& report) const {
    report.activeView = m_activeView;
    report.base = baseValues();
    report.values = m_values;
    m_states.describe(report, settings());
    report.shoulder = shoulder();
    report.isMirrored = m_isMirrored;
    report.camera = m_camera.pose;
    report.subject = m_pivot;
    report.aim = m_aim;
    report.nearPlane = m_rig.nearPlane;
    report.isIdle = m_isDrifting;
}

ViewTick PlayerView::viewTick(const Tick& tick, const LookTargets& lookTargets) {
    return {settings(),
            tick,
            m_values,
            m_choices,
            tick.scene.bodyOf(tick.scene.input().player, tick.time),
            m_velocity,
            subjectOf(m_activeView, tick).feet + m_towardsTarget,
            lookTargets,
            m_untilted};
}

PlayerView::Kind PlayerView::make(const ViewTick& now, const Rotation& heading) const {
    if (m_activeView.isExternal) {
        return ExternalCamera(now);
    }
    switch (settings().view) {
    case ViewKind::FirstPerson:
        return FirstPersonCamera(now, heading);
    case ViewKind::Fixed:
        return FixedCamera(now);
    case ViewKind::Rail:
        return RailCamera(now);
    case ViewKind::TopDown:
        return TopDownCamera(now);
    case ViewKind::ThirdPerson:
        break;
    }
    return ThirdPersonCamera(now, heading);
}

RigValues PlayerView::baseValues() const {
    const Rig& rig = settings();
    RigValues values;
    if (const auto* overhead = std::get_if<TopDownCamera>(&*m_view)) {
        values.armLength = overhead->distance();
    } else if (isThirdPerson() || m_activeView.isExternal) {
        values = effectiveRigOf(rig).values;
        values.armLength = zoomedArm(rig.thirdPerson, m_choices.zoom);
    }
    values.fieldOfView = (rig.inheritsLens ? m_activeView.base.settings() : rig).fieldOfView;
    return values;
}

void PlayerView::resolveValues() {
    m_values = m_unmirrored = m_states.applyTo(baseValues(), settings()) + m_gap;
    m_values.socketOffset.y *= 1 - 2 * smoothstep(m_mirrorFraction);
    m_rig = effectiveRigOf(settings());
    m_rig.values.fieldOfView = m_values.fieldOfView;
    if (isThirdPerson() || m_activeView.isExternal) {
        m_rig.values = m_values;
    }
}

void PlayerView::place(const ViewTick& now) {
    const ViewPose view = std::visit([&](const auto& kind) { return kind.camera(now); }, *m_view);
    const PlayerOptions& options = now.tick.scene.input().options;
    const double lens = m_rig.lensFor(m_values.fieldOfView + options.lensOffset, now.tick.aspect());
    const bool reportsArm = canOrbit() || m_activeView.isExternal;
    m_camera = {.pose = {view.position, view.rotation, std::min(lens, view.widestLens)},
                .arm = reportsArm ? m_values.armLength : 0};
    m_untilted.moveTo(m_camera.pose, now.tick.aspect());
    m_camera.focus = std::max(m_untilted.depthOf(view.subject), m_rig.nearPlane);
    m_aim = view.aim;
    m_pivot = view.subject;
    m_subject = isFirstPerson() ? now.lookTargets.lockTarget.value_or(view.subject)
                                : subjectOf(m_activeView, now.tick).framePoint();
    if (m_values.tilt != 0 && !usesHeadset()) {
        m_camera.pose.rotation.pitch = validPitch.clamped(view.rotation.pitch + m_values.tilt);
    }
    if (m_drift != 0 && !usesHeadset()) {
        drift(view);
    }
}

void PlayerView::drift(const ViewPose& view) {
    Pose& pose = m_camera.pose;
    if (canOrbit()) {
        pose.position = view.subject + axesOf({.yaw = m_drift}).toWorld(pose.position - view.subject);
    }
    pose.rotation.yaw = wrapDegrees(pose.rotation.yaw + (canOrbit() ? m_drift : sway * std::sin(m_drift / sway)));
}

/// The shoulder that the camera is on, or is moving to.
Shoulder PlayerView::shoulder() const {
    return (m_unmirrored.socketOffset.y < 0) == m_isMirrored ? Shoulder::Right : Shoulder::Left;
}

} // namespace twoshot
