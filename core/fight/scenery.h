#pragma once

#include "core/fight/mannequin.h"

namespace twoshot {

/// All that is solid in a fight at one time, ready to draw.
struct Scenery {
    std::vector<Figure> figures = {};
    std::vector<Wall> walls = {};
    bool hasGround = true;
};

Scenery sceneryOf(const Fight& fight, double time);

using Edge = std::pair<Vec3, Vec3>;

std::vector<Edge> edgesOf(const Wall& wall);

/// A sphere is drawn as three circles.
std::vector<Edge> edgesOf(const Volume& volume);

} // namespace twoshot
