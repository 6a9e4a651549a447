#include "core/editing/fight/fight_stage.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/fight/figures/body_pose.h"
#include "core/fight/replay/paths.h"

#include <utility>

namespace twoshot {

namespace {

constexpr double thinnest = 1;

/// Only what has moved is rounded.
Vec3 movedTo(const Vec3& point, const Vec3& goal) {
    Vec3 result = point;
    for (const int axis : {0, 1, 2}) {
        result[axis] =
            std::abs(goal[axis] - point[axis]) > 1e-6 ? validCoordinate.clamped(std::round(goal[axis])) : point[axis];
    }
    return result;
}

void shift(Vec3& position, double& yaw, const Vec3& travel, double turn) {
    position = movedTo(position, position + travel);
    yaw = turn != 0 ? wrapDegrees(std::round(yaw + turn)) : yaw;
}

template <class Box>
void moveFace(Box& box, int axis, const Vec3& travel) {
    const Axes axes = axesOf({.yaw = box.yaw});
    const double size = std::max(std::round(box.size[axis] + axes.toLocal(travel)[axis]), thinnest);
    Vec3 growth(0);
    growth[axis] = size - std::exchange(box.size[axis], size);
    for (const int along : {0, 1, 2}) {
        box.center[along] = roundTo(box.center[along] + axes.toWorld(growth)[along] / 2, 1);
    }
}

Edit addPathPoint(Fight fight, const Vec3& place, std::size_t actor, double time) {
    std::vector<PathPoint>& path = fight.actors[actor].path;
    const Vec3 way = place - groundPoseAt(fight.actors[actor], time).position;
    const PathPoint point{roundTo(time, 3), place, groundLength(way) > 1 ? std::round(rotationAlong(way).yaw) : 0,
                          path.empty() ? Interpolation::Smooth : path[keyIndexAt(path, time)].interpolation};
    auto row = std::ranges::lower_bound(path, point.time - 1e-3, {}, &PathPoint::time);
    if (row != path.end() && row->time < point.time + 1e-3) {
        row->position = place;
    } else {
        row = path.insert(row, point);
    }
    const Selection selection =
        selectionOf({FightPart::PathPoint, actor, static_cast<std::size_t>(row - path.begin())});
    return {std::move(fight), selection};
}

} // namespace

std::string FightHandle::list() const {
    const std::array<std::string, 4> lists{"/actors", childPointer("/actors", row) + "/path", "/walls", "/volumes"};
    return lists[static_cast<std::size_t>(part)];
}

std::vector<FightHandle> handlesOf(const Fight& fight, double time, std::size_t pathsActor) {
    constexpr std::size_t maxPoints = 200;
    std::vector<FightHandle> handles;
    for (std::size_t i = 0; i < fight.actors.size(); ++i) {
        const GroundPose groundPose = groundPoseAt(fight.actors[i], time);
        handles.push_back(
            {FightPart::Actor, i, 0, groundPose.position + Vec3(0, 0, fight.actors[i].height / 2), groundPose.yaw});
    }
    const std::vector<PathPoint>& path = fight.actors[pathsActor].path;
    for (std::size_t i = 0; i < path.size(); i += path.size() / maxPoints + 1) {
        handles.push_back({FightPart::PathPoint, pathsActor, i, path[i].position, path[i].yaw});
    }
    for (std::size_t i = 0; i < fight.walls.size(); ++i) {
        handles.push_back({FightPart::Wall, i, 0, fight.walls[i].center, fight.walls[i].yaw});
    }
    for (std::size_t i = 0; i < fight.volumes.size(); ++i) {
        handles.push_back({FightPart::Volume, i, 0, fight.volumes[i].center, fight.volumes[i].yaw});
    }
    return handles;
}

Selection selectionOf(const FightHandle& handle) {
    Selection selection{{handle.list(), {handle.rowInList()}}};
    if (handle.part == FightPart::PathPoint) {
        selection["/actors"] = {handle.row};
    }
    return selection;
}

Fight withHandleMoved(Fight fight, const FightHandle& handle, const Vec3& travel, double turn) {
    if (handle.part == FightPart::Wall) {
        shift(fight.walls[handle.row].center, fight.walls[handle.row].yaw, travel, turn);
    } else if (handle.part == FightPart::Volume) {
        shift(fight.volumes[handle.row].center, fight.volumes[handle.row].yaw, travel, turn);
    } else if (std::vector<PathPoint>& path = fight.actors[handle.row].path; handle.part == FightPart::PathPoint) {
        shift(path[handle.point].position, path[handle.point].yaw, travel, turn);
    } else {
        path.resize(std::max<std::size_t>(path.size(), 1));
        for (PathPoint& point : path) {
            const Vec3 spoke = point.position - handle.position;
            shift(point.position, point.yaw, travel + axesOf({.yaw = std::round(turn)}).toWorld(spoke) - spoke,
                  std::round(turn));
        }
    }
    return fight;
}

std::vector<Vec3> sizeHandlesOf(const Fight& fight, const FightHandle& handle) {
    if (handle.part != FightPart::Wall && handle.part != FightPart::Volume) {
        return {};
    }
    const Volume* volume = handle.part == FightPart::Volume ? &fight.volumes[handle.row] : nullptr;
    const Vec3 half = volume ? (volume->shape == VolumeShape::Sphere ? Vec3(volume->radius) : volume->size / 2.0)
                             : fight.walls[handle.row].size / 2.0;
    const Axes axes = axesOf({.yaw = handle.yaw});
    return {handle.position + axes.forward * half.x, handle.position + axes.right * half.y,
            handle.position + axes.up * half.z};
}

Fight withFaceMoved(Fight fight, const FightHandle& handle, int axis, const Vec3& travel) {
    if (handle.part == FightPart::Wall) {
        moveFace(fight.walls[handle.row], axis, travel);
    } else if (Volume& volume = fight.volumes[handle.row]; volume.shape == VolumeShape::Box) {
        moveFace(volume, axis, travel);
    } else {
        volume.radius =
            std::max(std::round(volume.radius + axesOf({.yaw = volume.yaw}).toLocal(travel)[axis]), thinnest);
    }
    return fight;
}

Edit addToStage(const Fight& fight, FightPart part, const Vec3& place, std::size_t actor, double time) {
    const Vec3 floor = glm::round(place) + 0.0;
    if (part == FightPart::PathPoint) {
        return addPathPoint(fight, floor, actor, time);
    }
    Edit edit = part == FightPart::Actor ? addRow(fight, "/actors", std::nullopt) : Edit{fight};
    auto& added = std::get<Fight>(edit.asset);
    if (part == FightPart::Wall) {
        constexpr Vec3 size(40, 400, 300);
        edit.selection = selectionOf({part, added.walls.size()});
        added.walls.push_back({floor + Vec3(0, 0, size.z / 2), size});
    } else if (part == FightPart::Volume) {
        edit.selection = selectionOf({part, added.volumes.size()});
        added.volumes.push_back({.center = floor + Volume{}.center});
    } else if (!edit.refusal) {
        const Vec3 player = groundPoseAt(fight.actors[actorIndex(fight, playerId).value_or(0)], time).position;
        added.actors.back().path = {{0, floor, std::round(rotationAlong(player - floor).yaw)}};
    }
    return edit;
}

Vec3 placeSeenAt(const View& stage, const Spot& spot, const Obstacles& level) {
    constexpr double farthest = 20000;
    constexpr int maxLayers = 8;
    const Vec3 ray = normalize(stage.pointAt(spot, 1) - stage.eye());
    const Vec3 end = stage.eye() + ray * farthest;
    // The stage shows floors through the walls and roofs before them, so the last floor that is met counts.
    std::optional<Vec3> floor;
    Vec3 from = stage.eye();
    for (int layer = 0; layer < maxLayers; ++layer) {
        const std::optional<Hit> hit = level.sweep(from, end, 0);
        if (!hit || hit->fraction <= 0) {
            break;
        }
        from = lerp(from, end, hit->fraction);
        floor = hit->normal.z > 0.7 && (!floor || floor->z - from.z > standardHeight) ? from : floor;
        from += ray;
    }
    constexpr double overNothing = 1000;
    return floor.value_or(
        (stage.eye() + ray * (ray.z * stage.eye().z < 0 ? std::min(-stage.eye().z / ray.z, farthest) : overNothing)) *
        Vec3(1, 1, 0));
}

} // namespace twoshot
