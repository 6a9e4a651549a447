#pragma once

#include "core/model/posing.h"

namespace twoshot {

// A file may leave its character crouched or in mid leap. The pose that its skin was bound in is then the better
// measure, and the better pose to retarget from.

/// Of the bind pose, in the file's space. Empty unless every vertex is skinned.
Bounds boundsAsBound(const Model& model);

/// Each node's matrix in the bind pose, standing on the floor. It is `rest` itself if that is the bind pose.
std::vector<glm::dmat4> standingMatricesOf(const Model& model, std::vector<glm::dmat4> rest);

} // namespace twoshot
