#include "core/fight/replay/paths.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"

namespace twoshot {

GroundPose groundPoseAt(const FightActor& actor, double time) {
    if (actor.path.empty()) {
        return {};
    }
    const std::size_t index = keyIndexAt(actor.path, time);
    GroundPose groundPose;
    for (int axis = 0; axis < 3; ++axis) {
        groundPose.position[axis] = sampleSegment(
            windowAt(actor.path, index, [axis](const PathPoint& point) { return point.position[axis]; }), time);
    }
    CurveWindow yaws = windowAt(actor.path, index, [](const PathPoint& point) { return point.yaw; });
    for (std::size_t i = 1; i < yaws.size(); ++i) {
        yaws[i].value = unwrapNear(yaws[i].value, yaws[i - 1].value);
    }
    groundPose.yaw = wrapDegrees(sampleSegment(yaws, time));
    return groundPose;
}

Vec3 framePointAt(const FightActor& actor, double time) {
    return groundPoseAt(actor, time).position + Vec3(0, 0, actor.frameHeight);
}

Vec3 recentVelocityOf(const FightActor& actor, double time) {
    constexpr double moment = 0.15;
    return (groundPoseAt(actor, time).position - groundPoseAt(actor, time - moment).position) / moment;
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

GroundPose anchorOf(const PairedAction& action, const Fight& fight) {
    const std::optional<std::size_t> actor = actorIndex(fight, action.anchor.actor);
    const GroundPose on = actor ? groundPoseAt(fight.actors[*actor], action.time) : GroundPose{};
    return {on.position + axesOf({.yaw = on.yaw}).toWorld(action.anchor.position), on.yaw + action.anchor.yaw};
}

std::vector<Vec3> extentsOf(const Fight& fight, double time) {
    std::vector<Vec3> points;
    for (const FightActor& actor : fight.actors) {
        const Vec3 feet = groundPoseAt(actor, time).position;
        points.insert(points.end(), {feet, feet + Vec3(0, 0, actor.height)});
    }
    return points;
}

void extendPath(FightActor& actor, double time, const GroundPose& groundPose) {
    const Vec3& feet = groundPose.position;
    const PathPoint point{
        time, {roundTo(feet.x, 2), roundTo(feet.y, 2), roundTo(feet.z, 2)}, roundTo(wrapDegrees(groundPose.yaw), 2)};
    std::vector<PathPoint>& path = actor.path;
    const auto isSame = [&](const PathPoint& other) {
        return other.position == point.position && other.yaw == point.yaw;
    };
    if (path.size() > 1 && std::all_of(path.end() - 2, path.end(), isSame)) {
        path.pop_back();
    }
    path.push_back(point);
}

FightActor standingActor(std::string id, const GroundPose& groundPose) {
    return {.id = std::move(id), .path = {{.position = groundPose.position, .yaw = groundPose.yaw}}};
}

Fight defaultStage() {
    return {.actors = {standingActor(std::string(playerId), {}), standingActor("target", {{300, 0, 0}, 180})}};
}

} // namespace twoshot
