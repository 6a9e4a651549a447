#pragma once

#include "core/model/model.h"
#include "io/import/model_contents.h"

#include <map>

namespace twoshot {

/// What Assimp's meshes need of one of the file's nodes.
struct FbxMount {
    /// As Assimp knows it.
    std::string name = {};
    std::uint32_t node = 0;
    glm::dmat4 geometric{1};
    /// The joints of its mesh's skin, by their bones' names.
    std::map<std::string, Joint> joints = {};
    /// Places in the list of mounts, in the file's order.
    std::vector<std::size_t> children = {};
};

struct FbxScene {
    /// Everything but meshes.
    Model model = {};
    /// The first is the root.
    std::vector<FbxMount> mounts = {};
    bool hasMeshes = false;
};

/// About a gigabyte of tracks, at worst.
constexpr std::size_t mostFbxSamples = 10'000'000;

/// Reads the nodes, cameras and takes of a binary or text FBX. Assimp drops their curves, and its pivots and lenses
/// differ from one version to the next. Throws a `Refusal` for a file that cannot be read.
FbxScene readFbx(std::string_view bytes, ModelContents wanted, std::size_t mostSamples = mostFbxSamples);

} // namespace twoshot
