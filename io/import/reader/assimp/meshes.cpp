#include "io/import/reader/assimp/meshes.h"

#include "io/import/reader/assimp/assimp_file.h"
#include "io/import/reader/assimp/materials.h"

#include <assimp/scene.h>
#include <map>
#include <numeric>

namespace twoshot {
namespace {

/// A vertex keeps its four heaviest joints.
void addWeight(ModelVertex& vertex, std::uint32_t joint, float weight) {
    for (std::size_t i = 0; i < vertex.weights.size(); ++i) {
        if (weight > vertex.weights[i]) {
            std::swap(weight, vertex.weights[i]);
            std::swap(joint, vertex.joints[i]);
        }
    }
}

class MeshAdder {
public:
    MeshAdder(Model& model, const aiScene& scene, const QString& file)
        : m_model(model), m_scene(scene), m_materials(scene, file) {}

    void run(std::span<const MeshMount> mounts) {
        // Asking for the room first refuses too many copies at once.
        std::size_t vertexCount = 0;
        forEachMesh(mounts, [&](const MeshMount& mount, const aiMesh& mesh) {
            vertexCount += mount.copies.size() * mesh.mNumVertices;
        });
        m_model.vertices.reserve(vertexCount);
        forEachMesh(mounts, [&](const MeshMount& mount, const aiMesh& mesh) {
            const std::vector<Paint> paints = m_materials.paintsOf(mesh);
            const std::uint32_t part = partOf(mount, mesh);
            for (const glm::dmat4& copy : mount.copies) {
                const auto first = static_cast<std::uint32_t>(m_model.vertices.size());
                for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
                    m_model.vertices.push_back({vectorOf(mesh.mVertices[i]),
                                                mesh.HasNormals() ? vectorOf(mesh.mNormals[i]) : Vec3(0), paints[i],
                                                part, mesh.HasBones()});
                }
                weigh(std::span(m_model.vertices).subspan(first), mesh, mount, copy);
                addTriangles(mesh, first);
            }
        });
        m_materials.addTexturesTo(m_model);
        if (m_badTriangles > 0) {
            m_model.notes.push_back({ModelLoss::BadTriangles, std::to_string(m_badTriangles)});
        }
    }

private:
    void forEachMesh(std::span<const MeshMount> mounts,
                     const std::function<void(const MeshMount&, const aiMesh&)>& visit) const {
        for (const MeshMount& mount : mounts) {
            for (const unsigned mesh : std::span(mount.source->mMeshes, mount.source->mNumMeshes)) {
                visit(mount, *m_scene.mMeshes[mesh]);
            }
        }
    }

    /// Meshes that go by one name are one part.
    std::uint32_t partOf(const MeshMount& mount, const aiMesh& mesh) {
        std::string name = m_model.nodes[mount.node].name;
        if (mount.source->mNumMeshes > 1 || name.empty()) {
            name += '/' + m_materials.nameOf(mesh);
        }
        const auto [entry, isNew] = m_parts.emplace(name, m_model.parts.size());
        if (isNew) {
            m_model.parts.push_back({name, mount.node});
        }
        return entry->second;
    }

    std::uint32_t addJoint(const Joint& joint) {
        m_model.joints.push_back(joint);
        return static_cast<std::uint32_t>(m_model.joints.size() - 1);
    }

    /// A vertex with no bone rides the mesh's own node.
    void weigh(std::span<ModelVertex> vertices, const aiMesh& mesh, const MeshMount& mount, const glm::dmat4& copy) {
        const Joint rigid{mount.node, copy};
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const std::uint32_t joint = addJoint(mount.jointOf(*bone).value_or(rigid));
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
                addWeight(vertex, own ? *own : own.emplace(addJoint(rigid)), 1);
            }
        }
    }

    void addTriangles(const aiMesh& mesh, std::uint32_t firstVertex) {
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const std::span corners(face.mIndices, face.mNumIndices == 3 ? 3 : 0);
            if (std::ranges::any_of(corners, [&](unsigned corner) {
                    return corner >= mesh.mNumVertices || !std::isfinite(mesh.mVertices[corner].SquareLength());
                })) {
                ++m_badTriangles;
            } else {
                std::ranges::transform(corners, std::back_inserter(m_model.indices),
                                       [firstVertex](unsigned corner) { return firstVertex + corner; });
            }
        }
    }

    Model& m_model;
    const aiScene& m_scene;
    Materials m_materials;
    std::map<std::string, std::uint32_t> m_parts;
    std::size_t m_badTriangles = 0;
};

} // namespace

void addMeshes(Model& model, const aiScene& scene, std::span<const MeshMount> mounts, const QString& file) {
    MeshAdder(model, scene, file).run(mounts);
}

} // namespace twoshot
