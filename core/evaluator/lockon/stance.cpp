#include "core/evaluator/lockon/stance.h"

#include "core/base/easing.h"
#include "core/evaluator/keep_in_frame.h"

#include <glm/common.hpp>

namespace twoshot {
namespace {

Spot safeFrameOf(const Stance& stance, double margin) {
    constexpr double roomRoundASpot = 0.02;
    const Spot outermost = glm::max(glm::abs(stance.playerSpot), glm::abs(stance.targetSpot));
    return glm::max(outermost + roomRoundASpot, std::min(0.5 - margin, frameEdge));
}

} // namespace

Sightline::Sightline(const Stance& stance, const Hold& hold, const View& alike)
    : m_axes(alike.axesFor(stance.rotation())), m_lens(alike.lensFor(stance.fieldOfView, hold.aspect)),
      m_safeFrame(safeFrameOf(stance, hold.safeMargin)), m_line(stance.line),
      m_ray(normalize(m_lens.rayThrough(lerp(stance.playerSpot, stance.targetSpot, hold.anchor)))),
      m_anchor(hold.anchor == 0 ? Vec3(0) : m_axes.toLocal(stance.line) * hold.anchor) {}

Vec2 Sightline::armsToSee(const Vec3& offset) const {
    const Vec3 fromAnchor = m_axes.toLocal(offset) - m_anchor;
    const Vec2 slopes = m_safeFrame * m_lens.spread();
    const double leastDistance = std::max((nearPlane - fromAnchor.x) / m_ray.x, dot(m_anchor, m_ray));
    const auto armWithin = [&](double slope, double aside, double rayAside) {
        const double room = slope * fromAnchor.x;
        const double gain = slope * m_ray.x;
        const double toAnchor = std::max((aside - room) / (gain - rayAside), (-aside - room) / (gain + rayAside));
        return length(m_ray * std::max(toAnchor, leastDistance) - m_anchor);
    };
    return {armWithin(slopes.x, fromAnchor.y, m_ray.y), armWithin(slopes.y, fromAnchor.z, m_ray.z)};
}

double Sightline::armToSee(const Vec3& offset) const {
    const Vec2 arms = armsToSee(offset);
    return std::max(arms.x, arms.y);
}

Vec2 Sightline::armsToSeeBoth() const {
    return m_anchor == Vec3(0) ? armsToSee(m_line) : glm::max(armsToSee(m_line), armsToSee(Vec3(0)));
}

double Sightline::armToSeeBoth() const {
    const Vec2 arms = armsToSeeBoth();
    return std::max(arms.x, arms.y);
}

Vec3 Sightline::playerAt(double arm) const {
    const Vec3 aside = m_ray * dot(m_anchor, m_ray) - m_anchor;
    const double squareAhead = arm * arm - dot(aside, aside);
    return squareAhead > 0 ? m_ray * std::sqrt(squareAhead) + aside : normalize(aside) * arm;
}

double armForBoth(const Stance& stance, const Hold& hold, const View& alike) {
    if (hold.anchor == 0) {
        const Lens lens = alike.lensFor(stance.fieldOfView, hold.aspect);
        const Vec3 player = normalize(lens.rayThrough(stance.playerSpot)) * stance.arm;
        const Vec3 target = player + alike.axesFor(stance.rotation()).toLocal(stance.line);
        const Vec2 room = safeFrameOf(stance, hold.safeMargin) * lens.spread() * target.x;
        if (target.x >= nearPlane && std::abs(target.y) <= room.x && std::abs(target.z) <= room.y) {
            return stance.arm;
        }
    }
    return std::max(Sightline(stance, hold, alike).armToSeeBoth(), stance.arm);
}

} // namespace twoshot
