#include "core/editing/navigation.h"

#include "core/assets/shared_settings.h"

#include <glm/common.hpp>

#include <algorithm>

namespace twoshot {
namespace {

Vec3 towardsPivot(const Vantage& vantage) {
    return axesOf(vantage.pose.rotation).forward * vantage.pivotDistance;
}

} // namespace

Vantage turned(Vantage vantage, const Vec2& degrees) {
    Rotation& rotation = vantage.pose.rotation;
    // Short of straight up and down, unless the camera was keyed beyond that.
    const double steepest = std::max(89.0, std::abs(rotation.pitch));
    rotation.yaw += degrees.x;
    rotation.pitch = std::clamp(rotation.pitch + degrees.y, -steepest, steepest);
    return vantage;
}

Vantage orbited(const Vantage& vantage, const Vec2& degrees) {
    Vantage result = turned(vantage, degrees);
    result.pose.position += towardsPivot(vantage) - towardsPivot(result);
    return result;
}

Vantage flown(Vantage vantage, const Vec3& travel) {
    vantage.pose.position += axesOf(vantage.pose.rotation).toWorld({travel.x, travel.y, 0}) + Vec3(0, 0, travel.z);
    return vantage;
}

Vantage panned(Vantage vantage, const Vec2& drag) {
    const double width = Lens(vantage.pose.fieldOfView, 1).spread().x * vantage.pivotDistance;
    vantage.pose.position -= axesOf(vantage.pose.rotation).toWorld({0, drag * width});
    return vantage;
}

Vantage dollied(Vantage vantage, double notches) {
    constexpr Range pivotDistances{100, 1e6};
    const double distance = std::min(vantage.pivotDistance * std::pow(0.88, notches), pivotDistances.max);
    vantage = flown(vantage, {vantage.pivotDistance - distance, 0, 0});
    // Pushing the pivot on ahead lets the wheel travel through it, instead of slowing to a halt.
    vantage.pivotDistance = std::max(distance, pivotDistances.min);
    return vantage;
}

Vantage zoomed(Vantage vantage, double notches) {
    double& fieldOfView = vantage.pose.fieldOfView;
    fieldOfView = std::clamp(fieldOfView * std::pow(0.95, notches), anyFieldOfView.min, anyFieldOfView.max);
    return vantage;
}

Vantage framing(Vantage vantage, std::span<const Vec3> points, double aspect) {
    constexpr double filled = 0.42;
    constexpr double nearest = 300;
    if (points.empty()) {
        return vantage;
    }
    Vec3 low = points.front();
    Vec3 high = low;
    for (const Vec3& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const Vec3 centre = (low + high) / 2.0;
    const Axes axes = axesOf(vantage.pose.rotation);
    const Vec2 reach = Lens(vantage.pose.fieldOfView, aspect).spread() * filled;
    vantage.pivotDistance = nearest;
    for (const Vec3& point : points) {
        const Vec3 local = axes.toLocal(point - centre);
        const double depth = std::max(std::abs(local.y) / reach.x, std::abs(local.z) / reach.y);
        vantage.pivotDistance = std::max(vantage.pivotDistance, depth - local.x);
    }
    vantage.pose.position = centre - towardsPivot(vantage);
    return vantage;
}

} // namespace twoshot
