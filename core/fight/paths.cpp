#include "core/fight/paths.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"

namespace twoshot {

Footing footingAt(const FightActor& actor, double time) {
    if (actor.path.empty()) {
        return {};
    }
    const std::size_t index = keyIndexAt(actor.path, time);
    Footing footing;
    for (int axis = 0; axis < 3; ++axis) {
        footing.position[axis] = sampleSegment(
            windowAt(actor.path, index, [axis](const PathPoint& point) { return point.position[axis]; }), time);
    }
    CurveWindow yaws = windowAt(actor.path, index, [](const PathPoint& point) { return point.yaw; });
    for (std::size_t i = 1; i < yaws.size(); ++i) {
        yaws[i].value = windNear(yaws[i].value, yaws[i - 1].value);
    }
    footing.yaw = wrapDegrees(sampleSegment(yaws, time));
    return footing;
}

Vec3 framePointAt(const FightActor& actor, double time) {
    return footingAt(actor, time).position + Vec3(0, 0, actor.frameHeight);
}

Vec3 recentVelocityOf(const FightActor& actor, double time) {
    constexpr double moment = 0.15;
    return (footingAt(actor, time).position - footingAt(actor, time - moment).position) / moment;
}

ReferenceFrame referenceFrameAt(const Fight& fight, double time) {
    const std::vector<ReferencePoint>& path = fight.frameOfReference;
    if (path.empty()) {
        return {};
    }
    const std::size_t index = keyIndexAt(path, time);
    const auto sample = [&](auto read) { return sampleSegment(windowAt(path, index, read), time); };
    const auto along = [&](int axis) {
        return sample([axis](const ReferencePoint& point) { return point.position[axis]; });
    };
    const auto about = [&](double Rotation::*angle) {
        return sample([angle](const ReferencePoint& point) { return point.rotation.*angle; });
    };
    return {1,
            {{along(0), along(1), along(2)}, {about(&Rotation::pitch), about(&Rotation::yaw), about(&Rotation::roll)}}};
}

Footing anchorOf(const PairedAction& action, const Fight& fight) {
    const std::optional<std::size_t> actor = actorIndex(fight, action.anchor.actor);
    const Footing on = actor ? footingAt(fight.actors[*actor], action.time) : Footing{};
    return {on.position + axesOf({.yaw = on.yaw}).toWorld(action.anchor.position), on.yaw + action.anchor.yaw};
}

std::vector<Vec3> extentsOf(const Fight& fight, double time) {
    std::vector<Vec3> points;
    for (const FightActor& actor : fight.actors) {
        const Vec3 feet = footingAt(actor, time).position;
        points.insert(points.end(), {feet, feet + Vec3(0, 0, actor.height)});
    }
    return points;
}

void extendPath(FightActor& actor, double time, const Footing& footing) {
    const Vec3& feet = footing.position;
    const PathPoint point{
        time, {roundTo(feet.x, 2), roundTo(feet.y, 2), roundTo(feet.z, 2)}, roundTo(wrapDegrees(footing.yaw), 2)};
    std::vector<PathPoint>& path = actor.path;
    const auto isTheSame = [&](const PathPoint& other) {
        return other.position == point.position && other.yaw == point.yaw;
    };
    if (path.size() > 1 && std::all_of(path.end() - 2, path.end(), isTheSame)) {
        path.pop_back();
    }
    path.push_back(point);
}

FightActor standingActor(std::string id, const Footing& footing) {
    return {.id = std::move(id), .path = {{.position = footing.position, .yaw = footing.yaw}}};
}

Fight defaultStage() {
    return {.actors = {standingActor(std::string(playerId), {}), standingActor("target", {{300, 0, 0}, 180})}};
}

} // namespace twoshot
