#include "core/evaluator/projection/keep_in_frame.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

#include <glm/common.hpp>

#include <algorithm>

namespace twoshot {
namespace {

constexpr double steepest = 89.9;

/// The level rotation that sees the direction `to` along `ray`, if there is one.
std::optional<Rotation> rotationSeeing(const Vec3& to, const Vec3& ray) {
    const Vec3 along = normalize(ray);
    const double sine = to.z / (length(to) * std::hypot(along.x, along.z));
    if (std::abs(sine) > 1) {
        return std::nullopt;
    }
    const double pitch = std::asin(sine) - std::atan2(along.z, along.x);
    if (std::abs(toDegrees(pitch)) > steepest) {
        return std::nullopt;
    }
    const double aside = std::atan2(along.y, along.x * std::cos(pitch) - along.z * std::sin(pitch));
    return Rotation{toDegrees(pitch), wrapDegrees(rotationAlong(to).yaw - toDegrees(aside))};
}

} // namespace

bool isWithin(const std::optional<Spot>& spot, const Spot& bounds) {
    constexpr double epsilon = 1e-9;
    return spot && std::abs(spot->x) <= bounds.x + epsilon && std::abs(spot->y) <= bounds.y + epsilon;
}

Spot nearestSpotWithin(const Lens& lens, const Vec3& local, const Spot& bounds) {
    constexpr double minDepth = 1e-3;
    const Spot spot = Spot(local.y, local.z) / (lens.frustumSize() * std::max(local.x, minDepth));
    return glm::clamp(spot, -bounds, bounds);
}

double lagAllowed(const View& settled, const Vec3& lag, const Vec3& point) {
    constexpr double outermostSpot = 0.47;
    constexpr double nearestDepth = 0.3;
    constexpr double softness = 0.15;
    const Vec3 seen = settled.axes().toLocal(point - settled.eye());
    const Vec3 shift = settled.axes().toLocal(-lag);
    const Vec2 slopes = settled.lens().frustumSize() * outermostSpot;
    // The largest fraction of the distance to any frustum plane that the lag uses up.
    double taken = 0;
    const auto limitBy = [&](double room, double used) { taken = room > 0 ? std::max(taken, used / room) : taken; };
    limitBy(seen.x * (1 - nearestDepth), -shift.x);
    for (const Vec3& inwards :
         {Vec3(slopes.x, 1, 0), Vec3(slopes.x, -1, 0), Vec3(slopes.y, 0, 1), Vec3(slopes.y, 0, -1)}) {
        limitBy(dot(seen, inwards), -dot(shift, inwards));
    }
    return taken > 1 - softness ? softClampMax(taken, 1, softness) / taken : 1;
}

Pose turnedToKeep(Pose camera, const Vec3& point, const Pose& before, double aspect, double comfortable) {
    const std::optional<Spot> was = View(before, aspect).spotOf(point);
    const Vec3 to = point - camera.position;
    if (!isWithin(was, Spot(0.5)) || to == Vec3(0)) {
        return camera;
    }
    const Spot bounds = glm::max(glm::abs(*was), comfortable);
    const auto keepsIt = [&] { return isWithin(View(camera, aspect).spotOf(point), bounds); };
    if (keepsIt()) {
        return camera;
    }

    // Tilting comes first, since a point right below the camera has no heading to turn to.
    const Lens lens(camera.fieldOfView, aspect);
    const Vec3 level = axesOf({.yaw = camera.rotation.yaw}).toLocal(to);
    const double elevation = toDegrees(std::atan2(level.z, level.x));
    const double room = toDegrees(std::atan(bounds.y * lens.frustumSize().y));
    camera.rotation.pitch =
        std::clamp(std::clamp(camera.rotation.pitch, elevation - room, elevation + room), -steepest, steepest);
    if (keepsIt()) {
        return camera;
    }

    const Spot nearest = nearestSpotWithin(lens, axesOf(camera.rotation).toLocal(to), bounds);
    const std::optional<Rotation> turned = rotationSeeing(to, lens.rayThrough(nearest));
    camera.rotation = turned.value_or(rotationAlong(to));
    return camera;
}

} // namespace twoshot
