#include "io/import/reader/assimp_model.h"

#include "core/base/angles.h"
#include "io/import/reader/paint.h"

#include <QFileInfo>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <map>
#include <numeric>

namespace twoshot {

namespace {

Vec3 vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

glm::dmat4 matrixOf(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

glm::dvec4 valueOf(const aiVector3D& vector) {
    return {vectorOf(vector), 0};
}

glm::dvec4 valueOf(const aiQuaternion& turn) {
    return {turn.x, turn.y, turn.z, turn.w};
}

class Progress final : public Assimp::ProgressHandler {
public:
    explicit Progress(std::function<void(double)> tell) : m_tell(std::move(tell)) {}
    bool Update(float fraction) override {
        m_tell(std::max(fraction, 0.0F));
        return true;
    }

private:
    std::function<void(double)> m_tell;
};

/// Notes each file that Assimp opens.
class FileRecorder final : public Assimp::DefaultIOSystem {
public:
    explicit FileRecorder(std::vector<std::string>& opened) : m_opened(opened) {}
    Assimp::IOStream* Open(const char* file, const char* mode) override {
        m_opened.emplace_back(file);
        return DefaultIOSystem::Open(file, mode);
    }

private:
    std::vector<std::string>& m_opened;
};

class Converter {
public:
    Converter(const aiScene& scene, const QString& file)
        : m_scene(scene), m_suffix(QFileInfo(file).suffix().toLower()), m_paints(scene, file) {}

    Model run() {
        readSpace();
        addNodes();
        for (std::uint32_t node = 0; node < m_sources.size(); ++node) {
            for (const unsigned mesh : std::span(m_sources[node]->mMeshes, m_sources[node]->mNumMeshes)) {
                addMesh(*m_scene.mMeshes[mesh], node);
            }
        }
        for (const aiAnimation* animation : std::span(m_scene.mAnimations, m_scene.mNumAnimations)) {
            addClip(*animation);
        }
        for (const aiCamera* camera : std::span(m_scene.mCameras, m_scene.mNumCameras)) {
            addCamera(*camera);
        }
        for (const std::string& texture : m_paints.missing()) {
            m_model.notes.push_back({ModelLoss::MissingTexture, texture});
        }
        if (m_badTriangles > 0) {
            m_model.notes.push_back({ModelLoss::BadTriangles, std::to_string(m_badTriangles)});
        }
        return std::move(m_model);
    }

private:
    /// Assimp leaves an FBX's unit and axes as they are in the file, and brings the rest to Y up.
    void readSpace() {
        m_model.statesUnit = QStringList{"gltf", "glb", "fbx", "dae", "ifc", "blend"}.contains(m_suffix);
        m_model.unit = m_suffix == "bvh" ? 1 : 100;
        float unit = 0;
        if (!m_scene.mMetaData || !m_scene.mMetaData->Get("UnitScaleFactor", unit) || !(unit > 0)) {
            return;
        }
        m_model.unit = unit;
        glm::dmat3 axes(0);
        int ours = 0;
        for (const std::string name : {"CoordAxis", "FrontAxis", "UpAxis"}) {
            int axis = 0;
            int sign = 1;
            m_scene.mMetaData->Get(name, axis);
            m_scene.mMetaData->Get(name + "Sign", sign);
            axes[std::clamp(axis, 0, 2)][ours++] = sign < 0 ? -1 : 1;
        }
        m_model.axes = determinant(axes) != 0 ? axes : fromYUp;
    }

    void addNodes() {
        m_sources = {m_scene.mRootNode};
        m_model.nodes.emplace_back();
        for (std::uint32_t i = 0; i < m_sources.size(); ++i) {
            const aiNode& source = *m_sources[i];
            aiVector3D scale;
            aiQuaternion turn;
            aiVector3D place;
            source.mTransformation.Decompose(scale, turn, place);
            m_model.nodes[i] = {source.mName.C_Str(),
                                m_model.nodes[i].parent,
                                matrixOf(source.mTransformation),
                                {vectorOf(place), {turn.w, turn.x, turn.y, turn.z}, vectorOf(scale)}};
            m_nodes.emplace(source.mName.C_Str(), i);
            for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) {
                m_sources.push_back(child);
                m_model.nodes.push_back({.parent = i});
            }
        }
    }

    std::optional<std::uint32_t> nodeCalled(const aiString& name) const {
        const auto found = m_nodes.find(name.C_Str());
        return found == m_nodes.end() ? std::nullopt : std::optional(found->second);
    }

    std::uint32_t addJoint(const Joint& joint) {
        m_model.joints.push_back(joint);
        return static_cast<std::uint32_t>(m_model.joints.size() - 1);
    }

    void addMesh(const aiMesh& mesh, std::uint32_t node) {
        const auto first = static_cast<std::uint32_t>(m_model.vertices.size());
        const std::vector<Rgb> colours = m_paints.coloursOf(mesh);
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            m_model.vertices.push_back({vectorOf(mesh.mVertices[i]),
                                        mesh.HasNormals() ? vectorOf(mesh.mNormals[i]) : Vec3(0), colours[i],
                                        mesh.HasBones()});
        }
        weigh(mesh, node, std::span(m_model.vertices).subspan(first));
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const std::span corners(face.mIndices, face.mNumIndices == 3 ? 3 : 0);
            if (std::ranges::any_of(corners, [&](unsigned corner) {
                    return corner >= mesh.mNumVertices || !std::isfinite(mesh.mVertices[corner].SquareLength());
                })) {
                ++m_badTriangles;
            } else {
                std::ranges::transform(corners, std::back_inserter(m_model.indices),
                                       [first](unsigned corner) { return first + corner; });
            }
        }
    }

    /// Each vertex keeps its four heaviest bones. One with none rides the mesh's own node.
    void weigh(const aiMesh& mesh, std::uint32_t node, std::span<ModelVertex> vertices) {
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const std::uint32_t joint =
                addJoint({nodeCalled(bone->mName).value_or(node), matrixOf(bone->mOffsetMatrix)});
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                if (weight.mVertexId < vertices.size()) {
                    addWeight(vertices[weight.mVertexId], joint, weight.mWeight);
                }
            }
        }
        std::optional<std::uint32_t> own;
        for (ModelVertex& vertex : vertices) {
            const float sum = std::accumulate(vertex.weights.begin(), vertex.weights.end(), 0.0F);
            if (sum > 0) {
                std::ranges::for_each(vertex.weights, [sum](float& weight) { weight /= sum; });
            } else {
                addWeight(vertex, own ? *own : own.emplace(addJoint({node})), 1);
            }
        }
    }

    static void addWeight(ModelVertex& vertex, std::uint32_t joint, float weight) {
        for (std::size_t i = 0; i < vertex.weights.size(); ++i) {
            if (weight > vertex.weights[i]) {
                std::swap(weight, vertex.weights[i]);
                std::swap(joint, vertex.joints[i]);
            }
        }
    }

    void addClip(const aiAnimation& animation) {
        constexpr double defaultTicks = 25;
        const double ticks = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : defaultTicks;
        ModelClip clip{animation.mName.C_Str(), {HUGE_VAL, -HUGE_VAL}};
        if (clip.name.empty() || clipCalled(m_model, clip.name)) {
            clip.name += '#' + std::to_string(m_model.clips.size() + 1);
        }
        const auto addTrack = [&](std::uint32_t node, Animated property, auto keys) {
            ModelTrack track{node, property};
            for (const auto& key : keys) {
                if (const glm::dvec4 value = valueOf(key.mValue);
                    std::isfinite(key.mTime + dot(value, value)) &&
                    (track.times.empty() || key.mTime / ticks > track.times.back())) {
                    track.times.push_back(key.mTime / ticks);
                    track.values.push_back(value);
                }
            }
            // A track of one key only restates a pose, at any time that the importer chose.
            if (track.times.size() > 1) {
                clip.times = {std::min(clip.times.from, track.times.front()),
                              std::max(clip.times.to, track.times.back())};
            }
            clip.tracks.insert(clip.tracks.end(), track.times.empty() ? 0 : 1, track);
        };
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            if (const std::optional<std::uint32_t> node = nodeCalled(channel->mNodeName)) {
                addTrack(*node, Animated::Translation, std::span(channel->mPositionKeys, channel->mNumPositionKeys));
                addTrack(*node, Animated::Rotation, std::span(channel->mRotationKeys, channel->mNumRotationKeys));
                addTrack(*node, Animated::Scale, std::span(channel->mScalingKeys, channel->mNumScalingKeys));
            }
        }
        clip.times = clip.times.from < clip.times.to ? clip.times : Interval{};
        m_model.clips.push_back(std::move(clip));
    }

    /// Its angle is the whole one, whatever Assimp's header says, and is 1° in an FBX that gives none.
    void addCamera(const aiCamera& source) {
        constexpr double standIn = 60;
        const double lens = toDegrees(source.mHorizontalFOV);
        const bool hasLens = lens > 1.001 && lens < 180;
        if (const std::optional<std::uint32_t> node = nodeCalled(source.mName)) {
            const bool isFbx = m_suffix == "fbx";
            m_model.cameras.push_back({source.mName.C_Str(),
                                       *node,
                                       isFbx ? Vec3(1, 0, 0) : Vec3(0, 0, -1),
                                       {0, 1, 0},
                                       hasLens ? lens : standIn});
            m_model.notes.insert(m_model.notes.end(), hasLens ? 0 : 1, {ModelLoss::NoLens, "60"});
        }
    }

    const aiScene& m_scene;
    QString m_suffix;
    MaterialColours m_paints;
    Model m_model;
    std::vector<const aiNode*> m_sources;
    std::map<std::string, std::uint32_t> m_nodes;
    std::size_t m_badTriangles = 0;
};

} // namespace

std::variant<Model, std::string> readWithAssimp(const QString& file, const std::function<void(double)>& progress) {
    std::vector<std::string> opened;
    Assimp::Importer importer;
    // The importer deletes both.
    importer.SetIOHandler(new FileRecorder(opened));
    importer.SetProgressHandler(new Progress(progress));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(file.toStdString(), aiProcess_Triangulate);
    if (!scene || !scene->mRootNode) {
        return importer.GetErrorString();
    }
    Model model = Converter(*scene, file).run();
    model.sideFiles = MaterialColours(*scene, file).textureFiles();
    model.sideFiles.insert(model.sideFiles.end(), opened.begin(), opened.end());
    return model;
}

} // namespace twoshot
