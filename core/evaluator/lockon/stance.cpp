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

Sightline::Sightline(const Stance& stance, const Hold& hold)
    : m_axes(axesOf(stance.rotation())), m_lens(stance.fieldOfView, hold.aspect),
      m_safeFrame(safeFrameOf(stance, hold.safeMargin)), m_line(stance.line),
      m_ray(normalize(m_lens.rayThrough(lerp(stance.playerSpot, stance.targetSpot, hold.anchor)))),
      m_anchor(m_axes.toLocal(stance.line) * hold.anchor) {}

Vec2 Sightline::armsToSee(const Vec3& offset) const {
    const Vec3 fromAnchor = m_axes.toLocal(offset) - m_anchor;
    const Vec3 corner = m_lens.rayThrough(m_safeFrame);
    const double leastDistance = std::max((nearPlane - fromAnchor.x) / m_ray.x, dot(m_anchor, m_ray));
    const auto armWithin = [&](const Vec3& ahead, const Vec3& aside) {
        double toAnchor = leastDistance;
        for (const Vec3& inwards : {ahead + aside, ahead - aside}) {
            toAnchor = std::max(toAnchor, -dot(inwards, fromAnchor) / dot(inwards, m_ray));
        }
        return distance(m_ray * toAnchor, m_anchor);
    };
    return {armWithin({corner.y, 0, 0}, {0, 1, 0}), armWithin({corner.z, 0, 0}, {0, 0, 1})};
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

} // namespace twoshot
