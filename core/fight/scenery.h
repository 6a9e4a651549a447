#pragma once

#include "core/evaluator/frame.h"
#include "core/fight/mannequin.h"

namespace twoshot {

/// All that is solid in a fight at one time, ready to draw.
struct Scenery {
    std::vector<Figure> figures = {};
    std::vector<Wall> walls = {};
    bool hasGround = true;
    /// These two hold for the game's camera, and not for a view of the stage.
    double nearPlane = twoshot::nearPlane;
    bool hidesPlayer = false;
};

/// The player is the first figure.
Scenery sceneryOf(const Fight& fight, double time);
/// The same as a frame of the game shows it.
Scenery sceneryOf(const Fight& fight, double time, const Frame& frame);

using Edge = std::pair<Vec3, Vec3>;

std::vector<Edge> edgesOf(const Wall& wall);

/// A sphere is drawn as three circles.
std::vector<Edge> edgesOf(const Volume& volume);

} // namespace twoshot
