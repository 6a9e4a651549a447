#pragma once

#include "core/model/model.h"

namespace twoshot {

// Choosing among the clips that move one camera. Maya writes each take as a clip of the whole scene. Blender writes a
// clip for every pairing of an object with an action, of which only one is the object's own.

/// By node: whether it is a camera, a target, or a parent of one.
std::vector<bool> nodesThatMoveCameras(const Model& model);

/// The clips that move a camera, its parents or its target, or that zoom it if none does. The likeliest is first.
std::vector<const ModelClip*> takesOf(const Model& model, std::size_t camera);

struct CameraMotion {
    /// Every track that the camera depends on.
    ModelClip clip = {};
    /// Whether a take that was left out would have moved it differently.
    bool hasRivals = false;
};

/// Plays `take`, or the likeliest if that is null, together with any others that move different nodes.
CameraMotion motionOf(const Model& model, std::size_t camera, const ModelClip* take = nullptr);

} // namespace twoshot
