#pragma once

#include "core/evaluator/lockon/two_shot_layout.h"

namespace twoshot {

/// Which point of a two-shot keeps its exact position on screen, and the safe margin for everything else.
struct FitRules {
    /// That point's position along the line: 0 is the player and 1 the target.
    double anchor = 0;
    double safeMargin = 0;
    double aspect = wideAspect;
};

/// Finds the arm length that fits a point on screen, for a fixed rotation and lens and with the anchor on its spot. A
/// longer arm moves everything towards the anchor, so each screen edge gives one linear bound on the length.
class ArmSolver {
public:
    /// `cachedView` only saves trigonometry, when it has the same rotation and lens.
    ArmSolver(const TwoShotLayout& layout, const FitRules& fitRules, const View& cachedView);

    const Axes& axes() const { return m_axes; }
    const Lens& lens() const { return m_lens; }

    /// Half the width and height of the safe frame. A spot authored outside it widens it.
    const Spot& safeFrame() const { return m_safeFrame; }

    /// The shortest arms that bring a point within the safe frame: x for its sides, y for its top and bottom. `offset`
    /// is from the player.
    Vec2 armsToSee(const Vec3& offset) const;
    double armToSee(const Vec3& offset) const;

    /// The same for the player and the target at once.
    Vec2 armsToSeeBoth() const;
    double armToSeeBoth() const;

    /// The player's frame point in camera space, with the camera `arm` from it. They may be out of frame.
    Vec3 playerAt(double arm) const;

private:
    Axes m_axes;
    Lens m_lens;
    Spot m_safeFrame;
    Vec3 m_line;
    /// In camera space: the unit direction to the anchor, and from the player to the anchor.
    Vec3 m_ray;
    Vec3 m_anchor;
};

/// The layout's own arm if that shows both fighters, and otherwise the shortest arm that does.
double armForBoth(const TwoShotLayout& layout, const FitRules& fitRules, const View& cachedView);

} // namespace twoshot
