#pragma once

#include "core/editing/preset/posed_pair.h"

// The geometry of a preset's small diagrams. Lengths are in centimetres.
namespace twoshot {

/// The pair and the camera from above: x to the right, y ahead along the line, the player at 0.
struct PlanView {
    Vec2 target;
    std::vector<Vec2> group;
    Vec2 camera;
    /// Unit directions of the picture's left and right edges.
    std::array<Vec2, 2> lensEdges;
    /// Where round the player the camera can stand within its come-round limit, from end to end.
    std::vector<Vec2> comeRoundArc;
    /// The camera's yaw from the line.
    double comeRound;
};

PlanView planOf(const PosedPair& pair);

/// The pair from the side, with the arm and the line unfolded into one plane so that both have their true lengths:
/// x ahead from the player, y up from the ground.
struct SideView {
    struct Figure {
        Vec2 feet;
        double height;
        Vec2 framePoint;
    };

    struct Camera {
        Vec2 place;
        double pitch;
        /// Half the vertical angle of the lens.
        double halfAngle;

        /// The unit direction of the picture's top edge for 1, its middle for 0 and its bottom edge for -1.
        Vec2 direction(double side) const;
    };

    Figure player;
    Figure target;
    Camera camera;
    /// At full steer up and down, if the stick can move it.
    std::vector<Camera> steered;
    /// The two settings as they stand, whether set or inherited.
    double armLength;
    double fieldOfView;
};

SideView sideViewOf(const PosedPair& pair);

/// The settings that put the camera, or an edge of its lens, at a place in a side view.
double armLengthFor(const SideView& view, const Vec2& place);
double fieldOfViewFor(const SideView& view, const Viewer& viewer, const Vec2& place);

/// A turn to look at someone well off to one side, while both stand still.
struct TurnDiagram {
    static constexpr double startingAngle = 90;
    /// An exponential never ends, so it has arrived when this many degrees are left.
    static constexpr double arrivedWithin = 1;

    /// How far it turns: up to the dead zone. 0 when it does not turn.
    double turn = 0;
    /// The seconds to a quarter, a half and three quarters of that, and to arrival.
    std::array<double, 3> quarters{};
    double arrival = 0;
    /// How much of a glide to a new target is done at each of twelve even times.
    std::array<double, 12> glide{};
};

TurnDiagram turnDiagramOf(const LockOnPreset& preset);

} // namespace twoshot
