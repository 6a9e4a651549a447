#pragma once

#include "core/evaluator/rig/other_views.h"
#include "core/evaluator/rig/state_stack.h"
#include "core/evaluator/rig/third_person.h"

namespace twoshot {

/// The player's camera beneath any lock: the view that the director shows, then states and layers, then the shoulder.
/// A copy allocates nothing.
class PlayerView {
public:
    /// Starts a view afresh. One that the player steers takes `heading`.
    void start(const Showing& showing, const Rotation& heading, const Tick& now);
    /// Starts the same view at rest, and keeps what the player has chosen and what their tags are doing.
    void restart(const Rotation& heading, const Tick& now);
    /// Goes on with the same kind of view. If its rig is another, arm, offset, tilt and lens ease to that one's.
    void carryOn(const Showing& showing, const Tick& now);
    void advance(const Tick& tick, const Attention& attention);
    /// Hands the player a heading, if the view is one that they steer.
    void turnTo(const Rotation& heading, const Tick& now);
    void control(const ViewControl& control, const Tick& now);
    void setDrifting(bool isDrifting) { m_isDrifting = isDrifting; }
    /// After a change to these, `advance` by no time brings the camera up to date.
    StateStack& states() { return m_states; }
    const StateStack& states() const { return m_states; }

    const Showing& showing() const { return m_showing; }
    const Rig& settings() const { return m_showing.rig.settings(); }
    /// False once the rig has been edited into another kind of view, or the game's own camera has come or gone.
    bool isLike(const Showing& showing) const;
    /// Whether it is the third-person view.
    bool isOnAnArm() const { return std::holds_alternative<ThirdPersonView>(*m_view); }
    bool isInTheHead() const { return std::holds_alternative<FirstPersonView>(*m_view); }
    bool isOverhead() const { return std::holds_alternative<OverheadView>(*m_view); }
    bool isInAHeadset() const { return isInTheHead() && settings().firstPerson.headset; }
    bool hasStarted() const { return m_view.has_value(); }
    bool turnsWithTheCharacter() const;
    const RigInForce& rig() const { return m_rig; }
    const CameraPose& camera() const { return m_camera; }
    const View& untilted() const { return m_untilted; }
    const Rotation& aim() const { return m_aim; }
    double tilt() const { return m_values.tilt; }
    /// What the picture is of: the player's frame point, unless the view has been given someone else. From the player's
    /// own eyes, it is what they aim at.
    const Vec3& subjectsPoint() const { return m_subject; }
    const Vec3& velocity() const { return m_velocity; }
    /// How far the player has panned a top-down view from its subject.
    const Vec2& pan() const { return m_choices.pan; }

    void describe(RigReport& report) const;

private:
    /// The first five are in the order of ViewKind.
    using Kind = std::variant<ThirdPersonView, FirstPersonView, StandingView, RidingView, OverheadView, ExternalView>;

    ViewTick viewTick(const Tick& tick, const Attention& attention);
    Kind make(const ViewTick& now, const Rotation& heading) const;
    LayeredValues baseValues() const;
    void resolveValues();
    void place(const ViewTick& now);
    bool circles() const { return isOnAnArm() || isOverhead(); }
    void drift(const ViewCamera& view);
    Shoulder shoulder() const;

    Showing m_showing;
    std::optional<Kind> m_view;
    ViewChoices m_choices;
    /// Only compared, never followed.
    const Rig* m_lastOverhead = nullptr;
    const Rig* m_lastRail = nullptr;
    StateStack m_states;
    /// What is left of the difference from the base rig before.
    LayeredValues m_gap;
    bool m_isMirrored = false;
    double m_mirrorShare = 0;

    Vec3 m_feet{0};
    Vec3 m_velocity{0};
    /// From the subject to the point between them and a lock's target.
    Vec3 m_towardsTarget{0};
    bool m_isDrifting = false;
    double m_driftShare = 0;
    double m_drift = 0;

    /// After the states, and after the shoulder too.
    LayeredValues m_unmirrored;
    LayeredValues m_values;
    RigInForce m_rig = rigInForceOf(Rig{});
    CameraPose m_camera;
    View m_untilted;
    Rotation m_aim;
    Vec3 m_pivot{0};
    Vec3 m_subject{0};
};

} // namespace twoshot
