#pragma once

#include "core/evaluator/rig/external_camera.h"
#include "core/evaluator/rig/first_person_camera.h"
#include "core/evaluator/rig/fixed_camera.h"
#include "core/evaluator/rig/rail_camera.h"
#include "core/evaluator/rig/state_stack.h"
#include "core/evaluator/rig/third_person_camera.h"
#include "core/evaluator/rig/top_down_camera.h"

namespace twoshot {

/// The gameplay camera before any lock-on: the active view's camera, with the rig's states, layers and shoulder swap
/// applied. Copying it allocates nothing.
class PlayerView {
public:
    /// Starts a new view. A view that the player steers starts at `heading`.
    void start(const ActiveView& activeView, const Rotation& heading, const Tick& now);
    /// Restarts the same view at rest. The player's zoom, shoulder and tags are kept.
    void restart(const Rotation& heading, const Tick& now);
    /// Switches to another rig with the same kind of view. Arm, offset, tilt and lens ease to the new values.
    void carryOn(const ActiveView& activeView, const Tick& now);
    void advance(const Tick& tick, const LookTargets& lookTargets);
    /// Sets the heading, if the view is one that the player steers.
    void turnTo(const Rotation& heading, const Tick& now);
    void control(const ViewControl& control, const Tick& now);
    void setDrifting(bool isDrifting) { m_isDrifting = isDrifting; }
    /// After changing these, call `advance` with a tick of no length to update the camera.
    StateStack& states() { return m_states; }
    const StateStack& states() const { return m_states; }

    const ActiveView& activeView() const { return m_activeView; }
    const Rig& settings() const { return m_activeView.rig.settings(); }
    /// Whether `activeView` has the same kind of camera as the one that is running.
    bool isLike(const ActiveView& activeView) const;
    bool isThirdPerson() const { return std::holds_alternative<ThirdPersonCamera>(*m_view); }
    bool isFirstPerson() const { return std::holds_alternative<FirstPersonCamera>(*m_view); }
    bool isTopDown() const { return std::holds_alternative<TopDownCamera>(*m_view); }
    bool usesHeadset() const { return isFirstPerson() && settings().firstPerson.headset; }
    bool hasStarted() const { return m_view.has_value(); }
    bool turnsWithCharacter() const;
    const EffectiveRig& rig() const { return m_rig; }
    const CameraPose& camera() const { return m_camera; }
    const View& untilted() const { return m_untilted; }
    const Rotation& aim() const { return m_aim; }
    double tilt() const { return m_values.tilt; }
    /// The point that the view looks at: the frame point of the player or of the view's own subject. In first person it
    /// is the aim point.
    const Vec3& subjectPoint() const { return m_subject; }
    const Vec3& velocity() const { return m_velocity; }
    /// How far the player has panned a top-down view from its subject.
    const Vec2& pan() const { return m_choices.pan; }

    void describe(RigReport& report) const;

private:
    /// The first five are in the order of ViewKind.
    using Kind =
        std::variant<ThirdPersonCamera, FirstPersonCamera, FixedCamera, RailCamera, TopDownCamera, ExternalCamera>;

    ViewTick viewTick(const Tick& tick, const LookTargets& lookTargets);
    Kind make(const ViewTick& now, const Rotation& heading) const;
    RigValues baseValues() const;
    void resolveValues();
    void place(const ViewTick& now);
    bool canOrbit() const { return isThirdPerson() || isTopDown(); }
    void drift(const ViewPose& view);
    Shoulder shoulder() const;

    ActiveView m_activeView;
    std::optional<Kind> m_view;
    PlayerViewState m_choices;
    /// These are only compared, and may dangle.
    const Rig* m_lastTopDown = nullptr;
    const Rig* m_lastRail = nullptr;
    StateStack m_states;
    /// The difference from the previous rig's values, which decays to zero.
    RigValues m_gap;
    bool m_isMirrored = false;
    double m_mirrorFraction = 0;

    Vec3 m_feet{0};
    Vec3 m_velocity{0};
    /// The offset from the subject to the midpoint between them and a lock's target.
    Vec3 m_towardsTarget{0};
    bool m_isDrifting = false;
    double m_driftFraction = 0;
    double m_drift = 0;

    /// The values after the states, and then after the shoulder swap too.
    RigValues m_unmirrored;
    RigValues m_values;
    EffectiveRig m_rig = effectiveRigOf(Rig{});
    CameraPose m_camera;
    View m_untilted;
    Rotation m_aim;
    Vec3 m_pivot{0};
    Vec3 m_subject{0};
};

} // namespace twoshot
