#include "io/import/reader/assimp/assimp_scene.h"

#include "core/base/angles.h"
#include "core/model/posing.h"
#include "io/import/reader/assimp/assimp_file.h"

#include <QStringList>

#include <assimp/scene.h>
#include <map>

namespace twoshot {
namespace {

glm::dvec4 valueOf(const aiVector3D& vector) {
    return {vectorOf(vector), 0};
}

glm::dvec4 valueOf(const aiQuaternion& turn) {
    return {turn.x, turn.y, turn.z, turn.w};
}

using NodesByName = std::map<std::string, std::uint32_t>;

/// Keys that are not finite or are out of order are left out.
void addTrack(ModelClip& clip, ModelTrack track, auto keys, double ticksPerSecond) {
    for (const auto& key : keys) {
        const double time = key.mTime / ticksPerSecond;
        const glm::dvec4 value = valueOf(key.mValue);
        if (std::isfinite(time + dot(value, value)) && (track.times.empty() || time > track.times.back())) {
            track.times.push_back(time);
            track.values.push_back(value);
        }
    }
    if (!track.times.empty()) {
        clip.tracks.push_back(std::move(track));
    }
}

ModelClip clipOf(const aiAnimation& animation, const NodesByName& nodes) {
    constexpr double defaultTicks = 25;
    const double ticks = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : defaultTicks;
    ModelClip clip{animation.mName.C_Str()};
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        if (const auto found = nodes.find(channel->mNodeName.C_Str()); found != nodes.end()) {
            const std::uint32_t node = found->second;
            addTrack(clip, {node, Animated::Translation}, std::span(channel->mPositionKeys, channel->mNumPositionKeys),
                     ticks);
            addTrack(clip, {node, Animated::Rotation}, std::span(channel->mRotationKeys, channel->mNumRotationKeys),
                     ticks);
            addTrack(clip, {node, Animated::Scale}, std::span(channel->mScalingKeys, channel->mNumScalingKeys), ticks);
        }
    }
    clip.times = timesOfKeys(clip.tracks);
    return clip;
}

/// Its angle is the whole one, whatever Assimp's header says.
void addCamera(Model& model, const aiCamera& source, std::uint32_t node) {
    const double lens = toDegrees(source.mHorizontalFOV);
    const bool hasLens = lens > 1 && lens < 180;
    model.cameras.push_back({.name = source.mName.C_Str(), .node = node, .fieldOfView = hasLens ? lens : standInLens});
    model.notes.push_back({hasLens ? ModelLoss::Curves : ModelLoss::NoLens, source.mName.C_Str()});
}

} // namespace

AssimpScene readSceneFromAssimp(const aiScene& scene, const QString& suffix) {
    AssimpScene result{{.unit = suffix == "bvh" ? 1.0 : 100.0,
                        .statesUnit = QStringList{"gltf", "glb", "dae", "ifc", "blend"}.contains(suffix),
                        .nodes = {{}}},
                       {scene.mRootNode}};
    Model& model = result.model;
    NodesByName byName;
    for (std::uint32_t i = 0; i < result.nodes.size(); ++i) {
        const aiNode& source = *result.nodes[i];
        const glm::dmat4 matrix = matrixOf(source.mTransformation);
        model.nodes[i] = {source.mName.C_Str(), model.nodes[i].parent, matrix, nodePoseOf(matrix)};
        byName.emplace(source.mName.C_Str(), i);
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) {
            result.nodes.push_back(child);
            model.nodes.push_back({.parent = i});
        }
    }
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        addClip(model, clipOf(*animation, byName));
    }
    for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
        if (const auto node = byName.find(camera->mName.C_Str()); node != byName.end()) {
            addCamera(model, *camera, node->second);
        }
    }
    return result;
}

} // namespace twoshot
