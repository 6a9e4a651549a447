#include "core/evaluator/collision/probe.h"

#include "core/base/easing.h"

namespace twoshot {

std::optional<Hit> Probe::cast(const Vec3& from, const Vec3& to, double radius) const {
    m_sweepCount += m_level && m_props ? 2 : 1;
    const std::optional<Hit> level = m_level ? m_level->sweep(from, to, radius) : std::nullopt;
    const std::optional<Hit> prop = m_props ? m_props->sweep(from, to, radius) : std::nullopt;
    return earlierOf(level, prop);
}

double Probe::freeFraction(const Vec3& from, const Vec3& to) const {
    const std::optional<Hit> hit = sweep(from, to);
    return hit ? std::max(hit->fraction - skin / std::max(distance(from, to), skin), 0.0) : 1;
}

Vec3 Probe::slide(Vec3 from, Vec3 to) const {
    constexpr int maxSurfaces = 3;
    for (int i = 0; i < maxSurfaces; ++i) {
        const std::optional<Hit> hit = sweep(from, to);
        if (!hit) {
            return to;
        }
        if (hit->fraction <= 0) {
            break;
        }
        // Back off along the path and not along the normal, which could push the sphere into a second surface.
        from = lerp(from, to, std::max(hit->fraction - skin / distance(from, to), 0.0));
        to += hit->normal * (skin / 2 - dot(to - from, hit->normal));
    }
    return from;
}

std::optional<Vec3> Probe::freePointNear(const Vec3& point) const {
    constexpr int maxTries = 8;
    Vec3 trial = point;
    double stride = m_radius / 2;
    for (int i = 0; i < maxTries; ++i) {
        const std::optional<Hit> hit = sweep(trial, trial);
        if (!hit) {
            return i == 0 ? point : slide(trial, point);
        }
        trial += hit->normal * stride;
        stride *= 1.8;
    }
    return std::nullopt;
}

std::optional<Vec3> Probe::shrinkToFitNear(const Vec3& point) {
    constexpr int maxHalvings = 2;
    for (int i = 0; i < maxHalvings; ++i) {
        m_radius /= 2;
        if (const std::optional<Vec3> free = freePointNear(point)) {
            return free;
        }
    }
    return std::nullopt;
}

double Probe::floorUnder(const Vec3& point) const {
    // No arm is longer, so a floor further down than this could never be met.
    constexpr double deepest = 10000;
    constexpr double headroom = 1;
    return point.z - deepest * sweep(point, point - Vec3(0, 0, deepest)).value_or(Hit{1}).fraction + headroom;
}

double probeRadiusOf(double asked, double fieldOfView, const Tick& tick) {
    return std::max(asked, tick.rig.nearPlane * length(Lens(fieldOfView, tick.aspect()).rayThrough(Spot(0.5))));
}

std::optional<double> floorUnderPlayer(const Tick& tick) {
    const EffectiveRig& rig = tick.rig;
    Probe probe(tick.scene.input(), rig.walls, probeRadiusOf(rig.walls.probeRadius, rig.values.fieldOfView, tick));
    if (!probe.hasLevel()) {
        return std::nullopt;
    }
    std::optional<Vec3> origin = probe.freePointNear(tick.player());
    origin = origin ? origin : probe.shrinkToFitNear(tick.player());
    return origin ? std::optional(probe.floorUnder(*origin)) : std::nullopt;
}

Vec3 nudgedClear(const Pose& camera, const Vec3& before, const Tick& tick) {
    const Probe probe(tick.scene.input(), tick.rig.walls, probeRadiusOf(0, camera.fieldOfView, tick));
    const std::optional<Vec3> free = probe.freePointNear(before);
    return free ? probe.slide(*free, camera.position) : camera.position;
}

} // namespace twoshot
