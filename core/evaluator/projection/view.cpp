#include "core/evaluator/projection/view.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

namespace twoshot {
namespace {

/// The angle of a lens whose picture is `factor` times as broad.
double widened(double fieldOfView, double factor) {
    return factor == 1 ? fieldOfView : toDegrees(2 * std::atan(Angle::ofDegrees(fieldOfView / 2).tangent() * factor));
}

} // namespace

double realFieldOfView(double authored, AspectPolicy policy, double aspect) {
    return policy == AspectPolicy::KeepVertical ? widened(authored, aspect / wideAspect) : authored;
}

double authoredFieldOfView(double real, AspectPolicy policy, double aspect) {
    return policy == AspectPolicy::KeepVertical ? widened(real, wideAspect / aspect) : real;
}

double verticalFieldOfView(double horizontal, double aspect) {
    return widened(horizontal, 1 / aspect);
}

Lens::Lens(double fieldOfView, double aspect)
    : m_frustumSize(Vec2(2, 2 / aspect) * Angle::ofDegrees(fieldOfView / 2).tangent()) {}

View::View(const Pose& pose, double aspect)
    : m_eye(pose.position), m_rotation(pose.rotation), m_fieldOfView(pose.fieldOfView), m_aspect(aspect) {}

std::optional<std::pair<Spot, Spot>> View::spotsOfLine(Vec3 from, Vec3 to) const {
    const double fromDepth = depthOf(from);
    const double toDepth = depthOf(to);
    if (fromDepth < nearPlane && toDepth < nearPlane) {
        return std::nullopt;
    }
    if (fromDepth < nearPlane || toDepth < nearPlane) {
        (fromDepth < nearPlane ? from : to) = lerp(from, to, (nearPlane - fromDepth) / (toDepth - fromDepth));
    }
    const std::optional<Spot> first = spotOf(from);
    const std::optional<Spot> second = spotOf(to);
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

std::pair<Spot, Vec2> View::horizon() const {
    // Looking straight up or down, any direction will do for a horizon that is far outside the picture.
    const Vec3 up = m_axes.toLocal({0, 0, 1});
    const double across = std::max(std::hypot(up.y, up.z), 1e-3);
    const Vec2 down = across > 1e-3 ? -Vec2(up.y, up.z) / across : Vec2(0, -1);
    return {down * (up.x / across) / m_lens.frustumSize(), down};
}

} // namespace twoshot
