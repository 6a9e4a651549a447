#pragma once

#include "core/evaluator/types/frame.h"
#include "core/fight/figures/mannequin.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

/// All that is solid in a fight at one time, ready to draw.
struct Scenery {
    std::vector<Figure> figures = {};
    std::vector<Wall> walls = {};
    bool hasGround = true;
    /// It may be null.
    std::shared_ptr<const StageModel> level = {};
    glm::dmat4 levelPlacement{1};
    PartUses levelParts = {};
    /// The player's, round which a view of the stage cuts the level away.
    Vec3 feet{0};
    /// The world's up, in the fight's frame of reference.
    Vec3 worldUp{0, 0, 1};
    /// These hold for the game's camera, and not for a view of the stage.
    double nearPlane = twoshot::nearPlane;
    /// From 0 to 1, which is wholly gone.
    double playerFade = 0;
};

/// The player is the first figure.
Scenery sceneryOf(const Staging& staging, double time);
/// The same as a frame of the game shows it.
Scenery sceneryOf(const Staging& staging, double time, const Frame& frame);

using Edge = std::pair<Vec3, Vec3>;

std::vector<Edge> edgesOf(const Wall& wall);

/// A sphere is drawn as three circles.
std::vector<Edge> edgesOf(const Volume& volume);

} // namespace twoshot
