#pragma once

#include "core/model/bulk.h"
#include "core/model/human_bones.h"
#include "core/model/mesh_solid.h"

#include <map>
#include <memory>

namespace twoshot {

/// A model with what is worked out from it once. All of it is in the file's space, so no setting of a fight touches it.
struct StageModel {
    Model model;
    /// At rest.
    std::vector<MeshVertex> mesh = {};
    /// Of that mesh, or of the bones in their first frame when there is none.
    Bounds bounds = {};
    /// Its rigid triangles. It may be null.
    std::shared_ptr<const MeshSolid> solid = {};
    Parts parts = {};
    /// Each node's matrix, in the pose to retarget from.
    std::vector<glm::dmat4> standing = {};
    /// The nodes by their `plainBoneName`.
    std::map<std::string, std::uint32_t> bonesByName = {};
    HumanBones guessedBones = {};
    std::vector<Bulk> bulks = {};
};

/// It leaves `solid` to the caller.
StageModel staged(Model model);

/// In centimetres along our axes, before it is turned.
Vec3 sizeOf(const StageModel& model, ModelFile file);
/// That size, and what it holds, in words.
Phrase factsOf(const StageModel& model, const ModelFile& file);

/// By their paths as a fight gives them. One that could not be read is not there.
using StageModels = std::map<std::string, std::shared_ptr<const StageModel>>;

} // namespace twoshot
