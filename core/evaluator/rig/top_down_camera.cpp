#include "core/evaluator/rig/top_down_camera.h"

#include "core/base/angles.h"

namespace twoshot {
namespace {

Vec3 focusOf(const ViewTick& now) {
    constexpr double deepest = 10000;
    const Vec3 focus = now.subject + Vec3(now.choices.pan, 0);
    const Obstacles* level = now.rig.topDown.dropsToGround ? now.tick.scene.input().obstacles : nullptr;
    // From head height, so that ground which rises a little is found too.
    const Vec3 above = focus + Vec3(0, 0, now.player.height);
    const std::optional<Hit> hit = level ? level->sweep(above, above - Vec3(0, 0, deepest), 0) : std::nullopt;
    return hit && hit->fraction > 0 ? above - Vec3(0, 0, deepest * hit->fraction) : focus;
}

Vec2 panAxesOf(const ViewTick& now) {
    const TopDown& view = now.rig.topDown;
    Vec2 axes = now.tick.axes.pan;
    for (const int axis : {0, 1}) {
        const double pointer = now.tick.axes.pointer[axis];
        axes[axis] += view.edgeScroll && std::abs(pointer) >= 0.5 - view.edgeMargin ? std::copysign(1.0, pointer) : 0;
    }
    return axes / std::max(length(axes), 1.0);
}

} // namespace

TopDownCamera::TopDownCamera(const ViewTick& now)
    : m_focus(focusOf(now)),
      m_distance(now.rig.topDown.zoomLevels[zoomLevelOf(now.rig.topDown, now.choices.zoomSteps)].distance),
      m_goal(now.choices.turnSteps * now.rig.topDown.turnStep) {}

/// Turning, zooming and panning run on real time, like look input.
void TopDownCamera::advance(const ViewTick& now) {
    const TopDown& view = now.rig.topDown;
    const double seconds = now.tick.realSeconds;
    if (const double goal = now.choices.turnSteps * view.turnStep; std::exchange(m_goal, goal) != goal) {
        m_glide = Glide(m_turn, m_rate, view.turnTime, Ease::Smooth);
    }
    m_glide.advance(seconds);
    const double before = std::exchange(m_turn, m_glide.towards(m_goal));
    m_rate = seconds > timeEpsilon ? (m_turn - before) / seconds : m_rate;
    m_distance = damped(m_distance, view.zoomLevels[zoomLevelOf(view, now.choices.zoomSteps)].distance,
                        speedOfLag(view.zoomTime), seconds);

    const Vec2 axes = panAxesOf(now) * (view.panSpeed * m_distance / panningDistance * seconds);
    Vec2& pan = now.choices.pan;
    pan += Vec2(axesOf({.yaw = view.yaw + m_turn}).toWorld({axes.y, axes.x, 0}));
    pan *= length(pan) > view.panLimit ? view.panLimit / length(pan) : 1;
    m_focus.follow(focusOf(now), view.followLag, now.tick.seconds);
}

ViewPose TopDownCamera::camera(const ViewTick& now) const {
    const Rotation heading{-now.rig.topDown.pitchDown, wrapDegrees(now.rig.topDown.yaw + m_turn)};
    const auto positionOver = [&](const Vec3& focus) {
        return endOfArm(focus, heading, now.values.armLength, Vec3(0));
    };
    const Vec3 chest = m_focus.goal() + Vec3(0, 0, now.player.frameHeight);
    const Vec3 focus = m_focus.point(now.lagAllowed({positionOver(m_focus.goal()), heading}, m_focus.lag(), chest));
    return {positionOver(focus), heading, focus};
}

std::size_t zoomLevelOf(const TopDown& view, int steps) {
    const auto wanted = static_cast<std::ptrdiff_t>(middleZoomOf(view)) - steps;
    return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(view.zoomLevels) - 1));
}

} // namespace twoshot
