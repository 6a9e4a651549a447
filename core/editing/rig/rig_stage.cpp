#include "core/editing/rig/rig_stage.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/evaluator/rig/rail.h"
#include "core/evaluator/rig/third_person_camera.h"

namespace twoshot {
namespace {

constexpr int railSamples = 240;

/// Only what has moved is rounded, so that a drag along one arrow leaves the other two numbers alone.
double moved(double value, double by, const Range& range) {
    return std::abs(by) > 1e-6 ? range.clamped(std::round(value + by)) : value;
}

Vec3 moved(const Vec3& point, const Vec3& by, const Range& range) {
    return {moved(point.x, by.x, range), moved(point.y, by.y, range), moved(point.z, by.z, range)};
}

Axes levelAxesOf(const RigScene& scene) {
    return axesOf({.yaw = scene.report.aim.yaw});
}

/// Where the pivot would be with no offset.
Vec3 barePivotOf(const Rig& rig, const RigScene& scene) {
    return scene.report.subject - pivotOffsetAt(rig.thirdPerson, scene.report.aim);
}

/// The middle of the ring that shows a height limit.
Vec3 overFeet(const Rig& rig, const RigScene& scene, double height) {
    return barePivotOf(rig, scene) + Vec3(0, 0, height - scene.player.frameHeight);
}

double ringRadiusOf(const RigScene& scene) {
    return std::max(scene.report.values.armLength / 2, 100.0);
}

void addCircle(std::vector<Edge>& edges, const Vec3& centre, double radius) {
    constexpr int stride = 6;
    const auto at = [&](int angle) { return centre + axesOf({.yaw = static_cast<double>(angle)}).forward * radius; };
    for (int angle = 0; angle < 360; angle += stride) {
        edges.emplace_back(at(angle), at(angle + stride));
    }
}

void moveArm(ThirdPerson& arm, RigPart part, const Vec3& travel, const RigScene& scene) {
    const Vec3 level = levelAxesOf(scene).toLocal(travel);
    if (part == RigPart::LowPivot || part == RigPart::HighPivot) {
        Vec3& pivot = part == RigPart::LowPivot ? arm.lowPivot : arm.highPivot;
        pivot = moved(pivot, level, validOffset);
    } else if (part == RigPart::Ceiling) {
        arm.ceiling = moved(arm.ceiling, travel.z, {arm.floor, validOffset.max});
    } else if (part == RigPart::Floor) {
        arm.floor = moved(arm.floor, travel.z, {validOffset.min, arm.ceiling});
    } else {
        const Vec3 local = axesOf(scene.report.aim).toLocal(travel);
        arm.armLength = moved(arm.armLength, -local.x, validLength);
        arm.socketOffset =
            moved(arm.socketOffset, {0, scene.report.isMirrored ? -local.y : local.y, local.z}, validOffset);
    }
}

void moveFixed(FixedView& view, const RigHandle& handle, const Vec3& travel) {
    if (handle.part == RigPart::Camera) {
        view.position = moved(view.position, travel, validCoordinate);
    } else if (view.tracks) {
        view.targetOffset = moved(view.targetOffset, travel, validOffset);
    } else {
        const Rotation turned = rotationAlong(handle.position + travel - view.position);
        view.rotation = {roundTo(turned.pitch, 1), roundTo(turned.yaw, 1), view.rotation.roll};
    }
}

void moveOverhead(TopDown& view, const Vec3& travel, const RigScene& scene) {
    const Vec3 before = scene.report.subject - scene.report.camera.position;
    const Vec3 after = before - travel;
    view.pitchDown = moved(view.pitchDown, rotationAlong(before).pitch - rotationAlong(after).pitch, {5, 89});
    view.yaw =
        wrapDegrees(moved(view.yaw, wrapDegrees(rotationAlong(after).yaw - rotationAlong(before).yaw), validAngle));
    std::vector<ZoomLevel>& levels = view.zoomLevels;
    const auto level = std::ranges::min_element(
        levels, {}, [&](const ZoomLevel& one) { return std::abs(one.distance - scene.report.base.armLength); });
    const Range between{level == levels.begin() ? validArm.min : level[-1].distance,
                        level + 1 == levels.end() ? validArm.max : level[1].distance};
    level->distance = moved(level->distance, length(after) - length(before), between);
}

void drawArm(RigDrawing& drawing, const Rig& rig, const RigScene& scene) {
    const RigReport& report = scene.report;
    const Vec3 elbow = endOfArm(report.subject, report.aim, report.values.armLength, Vec3(0));
    drawing.solid = {{report.subject, report.collision.probe}};
    drawing.faint = {
        {report.subject, elbow},
        {elbow, endOfArm(report.subject, report.aim, report.values.armLength, report.values.socketOffset)}};
    addCircle(drawing.faint, overFeet(rig, scene, rig.thirdPerson.ceiling), ringRadiusOf(scene));
    addCircle(drawing.faint, overFeet(rig, scene, rig.thirdPerson.floor), ringRadiusOf(scene));
    if (report.collision.probeRadius > 0) {
        drawing.probe = edgesOf(Volume{
            .shape = VolumeShape::Sphere, .center = report.collision.probe, .radius = report.collision.probeRadius});
        drawing.probeTouches = distance(report.collision.probe, report.camera.position) > 1;
    }
}

} // namespace

std::vector<RigHandle> handlesOf(const Rig& rig, const RigScene& scene) {
    const RigReport& report = scene.report;
    std::vector<RigHandle> handles;
    if (rig.view == ViewKind::Rail) {
        for (const RailPoint& point : rig.rail.points) {
            handles.push_back({RigPart::RailPoint, point.position, handles.size()});
        }
    } else {
        handles.push_back({RigPart::Camera, report.camera.position});
    }
    if (rig.view == ViewKind::Fixed || (rig.view == ViewKind::Rail && rig.rail.looksAtTarget)) {
        handles.push_back({RigPart::Target, report.subject});
    } else if (rig.view == ViewKind::ThirdPerson) {
        const ThirdPerson& arm = rig.thirdPerson;
        const Axes level = levelAxesOf(scene);
        const Vec3 aside = level.right * ringRadiusOf(scene);
        handles.insert(handles.end(), {{RigPart::LowPivot, barePivotOf(rig, scene) + level.toWorld(arm.lowPivot)},
                                       {RigPart::HighPivot, barePivotOf(rig, scene) + level.toWorld(arm.highPivot)},
                                       {RigPart::Ceiling, overFeet(rig, scene, arm.ceiling) + aside},
                                       {RigPart::Floor, overFeet(rig, scene, arm.floor) + aside}});
    }
    return handles;
}

std::optional<std::size_t> stateOverrulingCamera(const Rig& rig, const RigReport& report) {
    const auto replaces = [](const auto& change) { return change.enabled && change.mode == ChangeMode::Replace; };
    const auto found = std::ranges::find_if(report.layers, [&](const LayerReport& layer) {
        return hasArm(rig) && layer.state &&
               (replaces(rig.states[*layer.state].armLength) || replaces(rig.states[*layer.state].socketOffset));
    });
    return found == report.layers.end() ? std::nullopt : found->state;
}

Rig withHandleMoved(Rig rig, const RigHandle& handle, const Vec3& travel, const RigScene& scene) {
    switch (rig.view) {
    case ViewKind::ThirdPerson:
        moveArm(rig.thirdPerson, handle.part, travel, scene);
        break;
    case ViewKind::FirstPerson:
        rig.firstPerson.eyeOffset =
            moved(rig.firstPerson.eyeOffset, axesOf({.yaw = scene.player.yaw}).toLocal(travel), validOffset);
        break;
    case ViewKind::Fixed:
        moveFixed(rig.fixed, handle, travel);
        break;
    case ViewKind::Rail: {
        const bool isPoint = handle.part == RigPart::RailPoint;
        Vec3& point = isPoint ? rig.rail.points[handle.index].position : rig.rail.targetOffset;
        point = moved(point, travel, isPoint ? validCoordinate : validOffset);
        break;
    }
    case ViewKind::TopDown:
        moveOverhead(rig.topDown, travel, scene);
        break;
    }
    return rig;
}

RigDrawing drawingOf(const Rig& rig, const RigScene& scene) {
    const RigReport& report = scene.report;
    RigDrawing drawing;
    drawing.faint = {
        {report.camera.position, rig.view == ViewKind::FirstPerson ? scene.player.eyes() : report.subject}};
    if (rig.view == ViewKind::ThirdPerson) {
        drawArm(drawing, rig, scene);
    } else if (rig.view == ViewKind::Rail) {
        const Rail rail(rig.rail);
        for (int i = 0; i < railSamples; ++i) {
            drawing.solid.emplace_back(rail.pointAt(rail.length() * i / railSamples),
                                       rail.pointAt(rail.length() * (i + 1) / railSamples));
        }
        for (const RailPoint& point : rig.rail.points) {
            drawing.faint.emplace_back(point.position, point.position * Vec3(1, 1, 0));
        }
    } else if (rig.view == ViewKind::TopDown) {
        const auto at = [&](const ZoomLevel& level) {
            return endOfArm(report.subject, report.aim, level.distance, Vec3(0));
        };
        drawing.solid = {{at(rig.topDown.zoomLevels.front()), at(rig.topDown.zoomLevels.back())}};
        for (const ZoomLevel& level : rig.topDown.zoomLevels) {
            addCircle(drawing.solid, at(level), level.distance / 40);
        }
        addCircle(drawing.faint, scene.player.feet, rig.topDown.panLimit);
    }
    return drawing;
}

std::pair<double, double> railPlaceSeenAt(const RailView& view, const View& stage, const Spot& spot) {
    constexpr int samples = 8 * railSamples;
    const Rail rail(view);
    const Vec2 inWidths = stage.lens().frustumSize() / stage.lens().frustumSize().x;
    std::pair nearest(0.0, HUGE_VAL);
    for (int i = 0; i <= samples; ++i) {
        const double place = rail.length() * i / samples;
        if (const std::optional<Spot> seen = stage.spotOf(rail.pointAt(place));
            seen && length((*seen - spot) * inWidths) < nearest.second) {
            nearest = {place, length((*seen - spot) * inWidths)};
        }
    }
    return nearest;
}

std::pair<Rig, std::size_t> withRailPointAt(Rig rig, double place) {
    const Rail rail(rig.rail);
    const std::size_t row = rail.pointBefore(place) + 1;
    const RailPoint point{glm::round(rail.pointAt(place))};
    rig.rail.points.insert(rig.rail.points.begin() + static_cast<std::ptrdiff_t>(row), point);
    return {std::move(rig), row};
}

} // namespace twoshot
