#pragma once

#include "core/base/glide.h"
#include "core/evaluator/rig/view_tick.h"

#include <utility>

namespace twoshot {

/// A point that lags behind another.
class LaggingPoint {
public:
    explicit LaggingPoint(const Vec3& goal) : m_point(goal), m_goal(goal) {}

    const Vec3& point() const { return m_point; }
    const Vec3& goal() const { return m_goal; }
    Vec3 lag() const { return m_point - m_goal; }
    /// With only a fraction of its lag.
    Vec3 point(double fraction) const { return m_point - lag() * (1 - fraction); }
    void follow(const Vec3& goal, double timeConstant, double seconds) {
        m_point = lagBehind(m_point, std::exchange(m_goal, goal), goal, speedOfLag(timeConstant), seconds);
    }

private:
    Vec3 m_point;
    Vec3 m_goal;
};

/// At the player's eyes.
class FirstPersonView {
public:
    FirstPersonView(const ViewTick& now, const Rotation& heading);

    void advance(const ViewTick& now);
    void turnTo(const ViewTick& now, const Rotation& heading);
    ViewCamera camera(const ViewTick& now) const;

private:
    /// Only its height is used.
    LaggingPoint m_eyes;
    /// While the yaw follows the character, it is only what a lock adds to theirs.
    Vec2 m_turn{0};
};

class StandingView {
public:
    explicit StandingView(const ViewTick& now) : m_subject(now.subject) {}

    void advance(const ViewTick& now) { m_subject.follow(now.subject, now.rig.fixed.trackingTime, now.tick.seconds); }
    ViewCamera camera(const ViewTick& now) const;

private:
    LaggingPoint m_subject;
};

class RidingView {
public:
    explicit RidingView(const ViewTick& now) { advance(now); }

    void advance(const ViewTick& now);
    ViewCamera camera(const ViewTick& now) const;

private:
    /// Along the rail. There is no goal until the first tick.
    double m_place = 0;
    std::optional<double> m_goal;
    Vec3 m_position{0};
    Vec3 m_direction{1, 0, 0};
};

class OverheadView {
public:
    explicit OverheadView(const ViewTick& now);

    void advance(const ViewTick& now);
    /// Before any state changes it.
    double distance() const { return m_distance; }
    ViewCamera camera(const ViewTick& now) const;

private:
    LaggingPoint m_focus;
    double m_distance;
    /// From the rig's own yaw: where the turn is bound, where it has got to, and its rate.
    double m_goal;
    double m_turn = m_goal;
    double m_rate = 0;
    Glide<double> m_glide;
};

/// The game's own camera.
class ExternalView {
public:
    explicit ExternalView(const ViewTick& now) { advance(now); }

    void advance(const ViewTick& now);
    ViewCamera camera(const ViewTick& now) const { return {m_pose.position, m_pose.rotation, now.player.framePoint()}; }

private:
    Pose m_pose;
};

/// The zoom level that lies some steps nearer than the middle one.
std::size_t zoomLevelOf(const TopDown& view, int steps);

} // namespace twoshot
