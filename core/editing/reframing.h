#pragma once

#include "core/assets/shot/key.h"
#include "core/evaluator/camera_pose.h"
#include "core/evaluator/shot/shot_space.h"

// The solve run backwards: the numbers that make a key show a given picture.

namespace twoshot {

/// `key` with its kind, modes and anchors as they are. Nothing when those cannot show that picture.
/// Its angles are wound to lie nearest to those that it had.
std::optional<ShotKey> reframed(ShotKey key, const CameraPose& camera, const ShotScene& scene);

/// The same for a key that has been carried to the position of `pose`. A look-at aim keeps its spot, and a fit its
/// share.
std::optional<ShotKey> restood(const ShotKey& key, Pose pose, const ShotScene& scene);

/// A composed key that shows the picture: in the first of `preferred` forms that can, or else in one that suits it.
ShotKey composedToShow(const ShotKey& key, const CameraPose& camera, const ShotScene& scene,
                       std::span<const Composed> preferred);

} // namespace twoshot
