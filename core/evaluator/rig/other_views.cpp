#include "core/evaluator/rig/other_views.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/evaluator/rig/rail.h"

namespace twoshot {
namespace {

bool turnsWithTheCharacter(const ViewTick& now) {
    return now.rig.firstPerson.yawMode == YawMode::FollowsCharacter;
}

Vec3 eyesOf(const ViewTick& now) {
    return now.player.eyes() + axesOf({.yaw = now.player.yaw}).toWorld(now.rig.firstPerson.eyeOffset);
}

ViewCamera lookingAt(const Vec3& point, const Vec3& position) {
    return {position, rotationAlong(point - position), point};
}

/// A view with nobody in it focuses this far ahead.
ViewCamera lookingAlong(const Rotation& rotation, const Vec3& position) {
    constexpr double usualFocus = 500;
    return {position, rotation, position + axesOf(rotation).forward * usualFocus};
}

Vec3 focusOf(const ViewTick& now) {
    constexpr double deepest = 10000;
    const Vec3 focus = now.subject + Vec3(now.choices.pan, 0);
    const Obstacles* level = now.rig.topDown.dropsToGround ? now.tick.scene.input().obstacles : nullptr;
    // From head height, so that ground which rises a little is found too.
    const Vec3 above = focus + Vec3(0, 0, now.player.height);
    const std::optional<Hit> hit = level ? level->sweep(above, above - Vec3(0, 0, deepest), 0) : std::nullopt;
    return hit && hit->share > 0 ? above - Vec3(0, 0, deepest * hit->share) : focus;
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

FirstPersonView::FirstPersonView(const ViewTick& now, const Rotation& heading) : m_eyes(eyesOf(now)) {
    turnTo(now, heading);
}

void FirstPersonView::advance(const ViewTick& now) {
    const FirstPerson& view = now.rig.firstPerson;
    const bool follows = turnsWithTheCharacter(now);
    m_eyes.follow(eyesOf(now), view.heightSmoothing, now.tick.seconds);
    m_turn += now.tick.turn * Vec2(follows ? 0 : 1, view.headset ? 0 : 1);

    Vec2 goal(follows ? 0 : m_turn.x, m_turn.y);
    if (now.attention.lockTarget && !view.headset) {
        const Rotation seeing = rotationAlong(*now.attention.lockTarget - camera(now).position);
        goal = {seeing.yaw - (follows ? now.player.yaw : 0), seeing.pitch};
    }
    m_turn = chased(m_turn, Vec2(windNear(goal.x, m_turn.x), goal.y), turnToLockSpeed, now.tick.seconds);
    m_turn = {wrapDegrees(m_turn.x), std::clamp(m_turn.y, -view.pitchLimit, view.pitchLimit)};
}

void FirstPersonView::turnTo(const ViewTick& now, const Rotation& heading) {
    const double limit = now.rig.firstPerson.pitchLimit;
    m_turn = {turnsWithTheCharacter(now) ? 0 : heading.yaw, std::clamp(heading.pitch, -limit, limit)};
}

ViewCamera FirstPersonView::camera(const ViewTick& now) const {
    const Vec3 eyes = eyesOf(now);
    const double yaw = wrapDegrees(m_turn.x + (turnsWithTheCharacter(now) ? now.player.yaw : 0));
    // Stairs are smoothed, but a fall does not leave the eyes behind.
    constexpr double mostLag = 80;
    const double lag = m_eyes.lag().z;
    const double height = m_eyes.point().z - (lag - softlyWithin(lag, -mostLag, mostLag, mostLag / 4));
    return lookingAlong({now.rig.firstPerson.headset ? 0 : m_turn.y, yaw}, {eyes.x, eyes.y, height});
}

ViewCamera StandingView::camera(const ViewTick& now) const {
    const FixedView& view = now.rig.fixed;
    if (!view.tracks) {
        return lookingAlong(view.rotation, view.position);
    }
    // Looking behind the subject shifts them on screen much as standing behind them would.
    const Vec3 goal = m_subject.goal() + view.targetOffset;
    const double lag = now.lagAllowed({view.position, rotationAlong(goal - view.position)}, m_subject.lag(), goal);
    ViewCamera camera = lookingAt(m_subject.point(lag) + view.targetOffset, view.position);
    if (view.framesTarget) {
        const double halfWidth = view.framedHeight / 2 * now.tick.aspect();
        camera.widestLens =
            std::max(2 * toDegrees(std::atan2(halfWidth, distance(camera.subject, view.position))), anyFieldOfView.min);
    }
    return camera;
}

void RidingView::advance(const ViewTick& now) {
    const RailView& view = now.rig.rail;
    const Rail rail(view);
    const std::optional<double>& told = now.choices.railPlace;
    const double wanted = told ? *told * rail.length() : rail.placeNearest(now.subject + view.targetOffset) + view.lead;
    const double goal = rail.placeLike(wanted, m_goal.value_or(wanted));
    m_place = m_goal ? lagBehind(m_place, *m_goal, goal, speedOfLag(view.smoothing), now.tick.seconds) : goal;
    m_goal = goal;
    m_position = rail.pointAt(m_place);
    m_direction = rail.directionAt(m_place);
}

ViewCamera RidingView::camera(const ViewTick& now) const {
    const RailView& view = now.rig.rail;
    return view.looksAtTarget ? lookingAt(now.subject + view.targetOffset, m_position)
                              : lookingAlong(rotationAlong(m_direction), m_position);
}

OverheadView::OverheadView(const ViewTick& now)
    : m_focus(focusOf(now)),
      m_distance(now.rig.topDown.zoomLevels[zoomLevelOf(now.rig.topDown, now.choices.zoomSteps)].distance),
      m_goal(now.choices.turnSteps * now.rig.topDown.turnStep) {}

/// What the player asks for runs on real time, as steering does.
void OverheadView::advance(const ViewTick& now) {
    const TopDown& view = now.rig.topDown;
    const double seconds = now.tick.realSeconds;
    if (const double goal = now.choices.turnSteps * view.turnStep; std::exchange(m_goal, goal) != goal) {
        m_glide = Glide(m_turn, m_rate, view.turnTime, Ease::Smooth);
    }
    m_glide.advance(seconds);
    const double before = std::exchange(m_turn, m_glide.towards(m_goal));
    m_rate = seconds > instant ? (m_turn - before) / seconds : m_rate;
    m_distance = chased(m_distance, view.zoomLevels[zoomLevelOf(view, now.choices.zoomSteps)].distance,
                        speedOfLag(view.zoomTime), seconds);

    const Vec2 axes = panAxesOf(now) * (view.panSpeed * m_distance / panningDistance * seconds);
    Vec2& pan = now.choices.pan;
    pan += Vec2(axesOf({.yaw = view.yaw + m_turn}).toWorld({axes.y, axes.x, 0}));
    pan *= length(pan) > view.panLimit ? view.panLimit / length(pan) : 1;
    m_focus.follow(focusOf(now), view.followLag, now.tick.seconds);
}

ViewCamera OverheadView::camera(const ViewTick& now) const {
    const Rotation heading{-now.rig.topDown.pitchDown, wrapDegrees(now.rig.topDown.yaw + m_turn)};
    const auto positionOver = [&](const Vec3& focus) {
        return endOfArm(focus, heading, now.values.armLength, Vec3(0));
    };
    const Vec3 chest = m_focus.goal() + Vec3(0, 0, now.player.frameHeight);
    const Vec3 focus = m_focus.point(now.lagAllowed({positionOver(m_focus.goal()), heading}, m_focus.lag(), chest));
    return {positionOver(focus), heading, focus};
}

/// The game gives it for the end of the step. Until then it is taken to travel with the player.
void ExternalView::advance(const ViewTick& now) {
    const Input& input = now.tick.scene.input();
    if (input.externalView) {
        m_pose = *input.externalView;
        m_pose.position += now.player.feet - input.player.position;
    }
}

std::size_t zoomLevelOf(const TopDown& view, int steps) {
    const auto wanted = static_cast<std::ptrdiff_t>(middleZoomOf(view)) - steps;
    return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(view.zoomLevels) - 1));
}

} // namespace twoshot
