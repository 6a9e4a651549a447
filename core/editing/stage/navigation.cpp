#include "core/editing/stage/navigation.h"

#include "core/assets/shared_settings.h"

#include <glm/common.hpp>

#include <algorithm>

namespace twoshot {
namespace {

Vec3 towardsPivot(const FreeCamera& freeCamera) {
    return axesOf(freeCamera.pose.rotation).forward * freeCamera.pivotDistance;
}

} // namespace

FreeCamera turned(FreeCamera freeCamera, const Vec2& degrees) {
    Rotation& rotation = freeCamera.pose.rotation;
    // Short of straight up and down, unless the camera was keyed beyond that.
    const double steepest = std::max(89.0, std::abs(rotation.pitch));
    rotation.yaw += degrees.x;
    rotation.pitch = std::clamp(rotation.pitch + degrees.y, -steepest, steepest);
    return freeCamera;
}

FreeCamera orbited(const FreeCamera& freeCamera, const Vec2& degrees) {
    FreeCamera result = turned(freeCamera, degrees);
    result.pose.position += towardsPivot(freeCamera) - towardsPivot(result);
    return result;
}

FreeCamera flown(FreeCamera freeCamera, const Vec3& travel) {
    freeCamera.pose.position +=
        axesOf(freeCamera.pose.rotation).toWorld({travel.x, travel.y, 0}) + Vec3(0, 0, travel.z);
    return freeCamera;
}

FreeCamera panned(FreeCamera freeCamera, const Vec2& drag) {
    const double width = Lens(freeCamera.pose.fieldOfView, 1).frustumSize().x * freeCamera.pivotDistance;
    freeCamera.pose.position -= axesOf(freeCamera.pose.rotation).toWorld({0, drag * width});
    return freeCamera;
}

FreeCamera dollied(FreeCamera freeCamera, double notches) {
    constexpr Range pivotDistances{100, 1e6};
    const double distance = std::min(freeCamera.pivotDistance * std::pow(0.88, notches), pivotDistances.max);
    freeCamera = flown(freeCamera, {freeCamera.pivotDistance - distance, 0, 0});
    // Pushing the pivot on ahead lets the wheel travel through it, instead of slowing to a halt.
    freeCamera.pivotDistance = std::max(distance, pivotDistances.min);
    return freeCamera;
}

FreeCamera zoomed(FreeCamera freeCamera, double notches) {
    double& fieldOfView = freeCamera.pose.fieldOfView;
    fieldOfView = std::clamp(fieldOfView * std::pow(0.95, notches), validFieldOfView.min, validFieldOfView.max);
    return freeCamera;
}

FreeCamera framing(FreeCamera freeCamera, std::span<const Vec3> points, double aspect) {
    constexpr double filled = 0.42;
    constexpr double nearest = 300;
    if (points.empty()) {
        return freeCamera;
    }
    Vec3 low = points.front();
    Vec3 high = low;
    for (const Vec3& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const Vec3 centre = (low + high) / 2.0;
    const Axes axes = axesOf(freeCamera.pose.rotation);
    const Vec2 reach = Lens(freeCamera.pose.fieldOfView, aspect).frustumSize() * filled;
    freeCamera.pivotDistance = nearest;
    for (const Vec3& point : points) {
        const Vec3 local = axes.toLocal(point - centre);
        const double depth = std::max(std::abs(local.y) / reach.x, std::abs(local.z) / reach.y);
        freeCamera.pivotDistance = std::max(freeCamera.pivotDistance, depth - local.x);
    }
    freeCamera.pose.position = centre - towardsPivot(freeCamera);
    return freeCamera;
}

} // namespace twoshot
