#pragma once

#include "core/assets/shot/key.h"
#include "core/evaluator/projection/camera_pose.h"
#include "core/evaluator/shot/shot_scene.h"

// The inverse of the shot solver: finds the values that make a key show a given camera.

namespace twoshot {

/// Returns `key` changed to show `camera`, with the same kind, modes and anchors. Empty if those cannot show it. Its
/// angles are unwrapped to lie nearest to the old ones.
std::optional<ShotKey> reframed(ShotKey key, const CameraPose& camera, const ShotScene& scene);

/// The same for a key that has been moved to the position of `pose`. A look-at aim keeps its spot, and a fitted lens
/// its size.
std::optional<ShotKey> reframedAt(const ShotKey& key, Pose pose, const ShotScene& scene);

/// A composed key that shows the picture: in the first of `preferred` forms that can, or else in one that suits it.
ShotKey composedToShow(const ShotKey& key, const CameraPose& camera, const ShotScene& scene,
                       std::span<const Composed> preferred);

/// The key with that picture. It keeps its kind, and its anchors and modes if they can show it.
ShotKey keyShowing(const ShotKey& key, const CameraPose& camera, const ShotScene& scene);

} // namespace twoshot
