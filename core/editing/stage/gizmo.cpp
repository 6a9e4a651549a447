#include "core/editing/stage/gizmo.h"

#include <algorithm>

namespace twoshot {
namespace {

constexpr int ringPoints = 48;
constexpr double ringStride = 360.0 / ringPoints;

Vec3 axisOf(GizmoAxis arrow) {
    Vec3 axis(0);
    axis[static_cast<int>(arrow)] = 1;
    return axis;
}

/// The unit direction to the point of a ring at `angle`.
Vec3 spokeOf(GizmoAxis ring, const Rotation& rotation, double angle) {
    if (ring == GizmoAxis::Roll) {
        return axesOf({rotation.pitch, rotation.yaw, angle}).right;
    }
    return axesOf(ring == GizmoAxis::Pitch ? Rotation{angle, rotation.yaw} : Rotation{0, angle}).forward;
}

} // namespace

std::vector<GizmoPart> gizmoAt(const Pose& pose, const View& stage, double size) {
    const double depth = stage.depthOf(pose.position);
    if (depth < nearPlane) {
        return {};
    }
    const double length = size / stage.widthOf(1, depth);
    std::vector<GizmoPart> parts;
    for (const GizmoAxis ring : {GizmoAxis::Pitch, GizmoAxis::Yaw, GizmoAxis::Roll}) {
        GizmoPart& part = parts.emplace_back(GizmoPart{ring, {}});
        for (int i = 0; i <= ringPoints; ++i) {
            part.points.push_back(pose.position + spokeOf(ring, pose.rotation, i * ringStride) * (0.55 * length));
        }
    }
    for (const GizmoAxis arrow : {GizmoAxis::MoveX, GizmoAxis::MoveY, GizmoAxis::MoveZ}) {
        if (std::abs(dot(axisOf(arrow), normalize(pose.position - stage.eye()))) < 0.98) {
            parts.push_back(
                {arrow, {pose.position + axisOf(arrow) * (0.66 * length), pose.position + axisOf(arrow) * length}});
        }
    }
    return parts;
}

Vec3 travelAlong(GizmoAxis arrow, const Vec3& origin, const View& stage, const Spot& from, const Spot& to) {
    const Vec3 axis = axisOf(arrow);
    // Where the axis passes nearest to the pointer's ray. Near the axis's vanishing point that runs away.
    const auto along = [&](const Spot& spot) {
        const Vec3 ray = normalize(stage.pointAt(spot, 1) - stage.eye());
        const Vec3 offset = stage.eye() - origin;
        const double slant = dot(axis, ray);
        return (dot(offset, axis) - slant * dot(offset, ray)) / std::max(1 - slant * slant, 0.01);
    };
    return axis * (along(to) - along(from));
}

Vec3 travelAcross(const Vec3& origin, const View& stage, const Spot& from, const Spot& to) {
    const double depth = stage.depthOf(origin);
    return stage.pointAt(to, depth) - stage.pointAt(from, depth);
}

Rotation turnAlong(const GizmoPart& ring, std::size_t held, const View& stage, const Spot& from, const Spot& to) {
    const Vec3& point = ring.points[held % ringPoints];
    const Vec3 stride =
        (ring.points[(held + 1) % ringPoints] - ring.points[(held + ringPoints - 1) % ringPoints]) / 2.0;
    const Vec3 seen = stride - stage.axes().forward * dot(stride, stage.axes().forward);
    // A tangent that points at the viewer would turn wildly for the smallest drag, so its length has a minimum.
    const double strides =
        dot(travelAcross(point, stage, from, to), seen) / std::max(dot(seen, seen), 0.2 * dot(stride, stride));
    const double degrees = strides * ringStride;
    return {ring.grip == GizmoAxis::Pitch ? degrees : 0, ring.grip == GizmoAxis::Yaw ? degrees : 0,
            ring.grip == GizmoAxis::Roll ? degrees : 0};
}

} // namespace twoshot
