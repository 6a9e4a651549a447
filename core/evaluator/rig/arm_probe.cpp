#include "core/evaluator/rig/arm_probe.h"

#include "core/base/easing.h"

namespace twoshot {

Vec3 slide(const Obstacles& obstacles, Vec3 from, Vec3 to, double radius) {
    constexpr int mostSurfaces = 3;
    for (int i = 0; i < mostSurfaces; ++i) {
        const std::optional<Hit> hit = obstacles.sweep(from, to, radius);
        if (!hit) {
            return to;
        }
        if (hit->share <= 0) {
            break;
        }
        from = lerp(from, to, hit->share) + hit->normal * ArmProbe::skin;
        to -= hit->normal * dot(to - from, hit->normal);
    }
    return from;
}

double ArmProbe::length() const {
    return std::max(distance(m_origin, m_end), skin);
}

Vec3 ArmProbe::at(double share) const {
    // Counted back from the end, so that the end is exact.
    return lerp(m_end, m_origin, 1 - share);
}

std::optional<double> ArmProbe::reach(double from, double to) const {
    const std::optional<Hit> hit = m_obstacles.sweep(at(from), at(to), m_radius);
    if (!hit) {
        return to;
    }
    return hit->share > 0 ? std::optional(std::max(lerp(from, to, hit->share) - skin / length(), from)) : std::nullopt;
}

bool ArmProbe::isBlockedOnlyNarrowly(double share) const {
    constexpr double widestPillar = 70;
    const Vec3 aside = axesOf(rotationAlong(m_end - m_origin)).right * (widestPillar + m_radius);
    return !m_obstacles.sweep(m_origin + aside, at(share) + aside, 0) &&
           !m_obstacles.sweep(m_origin - aside, at(share) - aside, 0);
}

bool ArmProbe::isInSight(double share) const {
    return !m_obstacles.sweep(m_origin, at(share), 0);
}

bool ArmProbe::isReachable(const Vec3& position, double share) const {
    return !m_obstacles.sweep(position, at(share), m_radius / 2);
}

ArmProbe ArmProbe::shifted(const Vec3& originTravel, const Vec3& endTravel) const {
    const Vec3 origin = m_origin + originTravel * Vec3(1, 1, 0);
    Vec3 swing = endTravel - originTravel;
    swing.z = std::max(swing.z, 0.0);
    const Vec3 arm = m_end - m_origin + swing;
    const double height = std::max(arm.z * length() / std::max(glm::length(arm), skin), m_end.z - m_origin.z);
    const double stretch =
        std::sqrt(std::max(length() * length() - height * height, 0.0)) / std::max(groundLength(arm), skin);
    return {m_obstacles, origin, origin + Vec3(arm.x * stretch, arm.y * stretch, height), m_radius};
}

std::optional<double> ArmProbe::stoppedOnTheWayTo(const ArmProbe& other, double share, double margin) const {
    const std::optional<Hit> hit = m_obstacles.sweep(at(share), other.at(share), m_radius + margin);
    return hit ? std::optional(hit->share) : std::nullopt;
}

Vec3 ArmProbe::raised(const Vec3& position, double height) const {
    return slide(m_obstacles, position, position + Vec3(0, 0, height), m_radius);
}

std::optional<Vec3> freePointNear(const Obstacles& obstacles, const Vec3& point, double radius) {
    constexpr int mostTries = 12;
    Vec3 trial = point;
    double stride = radius / 2;
    for (int i = 0; i < mostTries; ++i) {
        const std::optional<Hit> hit = obstacles.sweep(trial, trial, radius);
        if (!hit) {
            return i == 0 ? point : slide(obstacles, trial, point, radius);
        }
        trial += hit->normal * stride;
        stride *= 1.5;
    }
    return std::nullopt;
}

} // namespace twoshot
