#pragma once

#include "core/base/angles.h"
#include "core/evaluator/view.h"

namespace twoshot {

/// A two-shot camera in the terms that a lock eases: each can be mixed, and any mix still sees the player.
struct Stance {
    /// Yaw and pitch.
    Vec2 turn{0};
    Spot playerSpot{0};
    Spot targetSpot{0};
    /// From the player's frame point to the target's.
    Vec3 line{0};
    /// As authored, and what has been added to it.
    double arm = 0;
    double pullBack = 0;
    double fieldOfView = 0;

    Rotation rotation() const { return {.pitch = turn.y, .yaw = wrapDegrees(turn.x)}; }
    Pose pose() const { return {.rotation = rotation(), .fieldOfView = fieldOfView}; }
};

inline Stance operator+(const Stance& a, const Stance& b) {
    return {a.turn + b.turn, a.playerSpot + b.playerSpot, a.targetSpot + b.targetSpot,  a.line + b.line,
            a.arm + b.arm,   a.pullBack + b.pullBack,     a.fieldOfView + b.fieldOfView};
}

inline Stance operator*(const Stance& a, double factor) {
    return {a.turn * factor, a.playerSpot * factor, a.targetSpot * factor, a.line * factor,
            a.arm * factor,  a.pullBack * factor,   a.fieldOfView * factor};
}

inline Stance operator-(const Stance& a, const Stance& b) {
    return a + b * -1.0;
}

/// What of a stance is held exactly, and how much room is kept round the rest.
struct Hold {
    /// How far along the line the point is that keeps its place on screen: 0 is the player and 1 the target.
    double anchor = 0;
    double safeMargin = 0;
    double aspect = wideAspect;
};

/// The cameras, at every length of arm, that have a stance's rotation and lens and see its anchor in its place.
/// Standing back slides everything else towards the anchor, and each edge of the picture is one linear condition on
/// how far.
class Sightline {
public:
    /// It is quickest when the view `alike` has the same rotation and lens.
    Sightline(const Stance& stance, const Hold& hold, const View& alike);

    const Axes& axes() const { return m_axes; }
    const Lens& lens() const { return m_lens; }

    /// Half the width and height of the safe frame. A spot authored outside it widens it.
    const Spot& safeFrame() const { return m_safeFrame; }

    /// The shortest arms that bring a point, given from the player, within the sides, and within the top and bottom.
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

/// The stance's own arm if that shows both, as it mostly does, and otherwise the shortest that would.
double armForBoth(const Stance& stance, const Hold& hold, const View& alike);

} // namespace twoshot
