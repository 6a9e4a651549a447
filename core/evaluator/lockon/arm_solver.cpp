#include "core/evaluator/lockon/arm_solver.h"

#include "core/base/easing.h"
#include "core/evaluator/projection/keep_in_frame.h"

namespace twoshot {
namespace {

Spot safeFrameOf(const TwoShotLayout& layout, double margin) {
    constexpr double roomRoundSpot = 0.02;
    const Spot outermost = glm::max(glm::abs(layout.playerSpot), glm::abs(layout.targetSpot));
    return glm::max(outermost + roomRoundSpot, std::min(0.5 - margin, frameEdge));
}

} // namespace

ArmSolver::ArmSolver(const TwoShotLayout& layout, const FitRules& fitRules, const View& cachedView)
    : m_axes(cachedView.axesFor(layout.rotation())), m_lens(cachedView.lensFor(layout.fieldOfView, fitRules.aspect)),
      m_safeFrame(safeFrameOf(layout, fitRules.safeMargin)), m_line(layout.line),
      m_ray(normalize(m_lens.rayThrough(lerp(layout.playerSpot, layout.targetSpot, fitRules.anchor)))),
      m_anchor(fitRules.anchor == 0 ? Vec3(0) : m_axes.toLocal(layout.line) * fitRules.anchor) {}

Vec2 ArmSolver::armsToSee(const Vec3& offset) const {
    const Vec3 fromAnchor = m_axes.toLocal(offset) - m_anchor;
    const Vec2 slopes = m_safeFrame * m_lens.frustumSize();
    const double leastDistance = std::max((nearPlane - fromAnchor.x) / m_ray.x, dot(m_anchor, m_ray));
    const auto armWithin = [&](double slope, double aside, double rayAside) {
        const double room = slope * fromAnchor.x;
        const double gain = slope * m_ray.x;
        const double toAnchor = std::max((aside - room) / (gain - rayAside), (-aside - room) / (gain + rayAside));
        return length(m_ray * std::max(toAnchor, leastDistance) - m_anchor);
    };
    return {armWithin(slopes.x, fromAnchor.y, m_ray.y), armWithin(slopes.y, fromAnchor.z, m_ray.z)};
}

double ArmSolver::armToSee(const Vec3& offset) const {
    const Vec2 arms = armsToSee(offset);
    return std::max(arms.x, arms.y);
}

Vec2 ArmSolver::armsToSeeBoth() const {
    return m_anchor == Vec3(0) ? armsToSee(m_line) : glm::max(armsToSee(m_line), armsToSee(Vec3(0)));
}

double ArmSolver::armToSeeBoth() const {
    const Vec2 arms = armsToSeeBoth();
    return std::max(arms.x, arms.y);
}

Vec3 ArmSolver::playerAt(double arm) const {
    const Vec3 aside = m_ray * dot(m_anchor, m_ray) - m_anchor;
    const double squareAhead = arm * arm - dot(aside, aside);
    return squareAhead > 0 ? m_ray * std::sqrt(squareAhead) + aside : normalize(aside) * arm;
}

double armForBoth(const TwoShotLayout& layout, const FitRules& fitRules, const View& cachedView) {
    if (fitRules.anchor == 0) {
        const Lens lens = cachedView.lensFor(layout.fieldOfView, fitRules.aspect);
        const Vec3 player = normalize(lens.rayThrough(layout.playerSpot)) * layout.arm;
        const Vec3 target = player + cachedView.axesFor(layout.rotation()).toLocal(layout.line);
        const Vec2 room = safeFrameOf(layout, fitRules.safeMargin) * lens.frustumSize() * target.x;
        if (target.x >= nearPlane && std::abs(target.y) <= room.x && std::abs(target.z) <= room.y) {
            return layout.arm;
        }
    }
    return std::max(ArmSolver(layout, fitRules, cachedView).armToSeeBoth(), layout.arm);
}

} // namespace twoshot
