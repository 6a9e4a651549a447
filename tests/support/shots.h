#pragma once

#include "core/assets/shot.h"
#include "core/evaluator/shot/shot_scene.h"
#include "core/evaluator/types/body.h"

namespace twoshot::test {

/// Four placed keys, on frames 0, 36, 60 and 90, that swing round the starter duel.
Shot placedShot();
/// A placed key on each of these frames. Its X is its frame, to tell them apart after a move.
Shot keyedOn(const std::vector<long>& frames);
/// A key that is not exactly on a frame counts as -1.
std::vector<long> framesOf(const Shot& shot);

/// Orbits the player and looks at the target, as a composed key does by default.
ShotKey composedKey(double time);
/// The player at a depth of 200 cm on -0.2, -0.1, and the target on 0.15, 0.1.
ShotKey twoShotKey(double time);

/// Between them they show every setting, and the first key of each has a row in every list.
std::vector<Shot> shotsOfEveryKind();

/// One of human size, facing along X unless turned.
Body human(const Vec3& feet, double yaw = 0);
ShotScene sceneOf(const Body& player, const Body& target);

} // namespace twoshot::test
