#include "io/import/reader/any_format.h"

#include "io/import/reader/assimp/assimp_scene.h"
#include "io/import/reader/assimp/meshes.h"
#include "io/import/reader/fbx/fbx_scene.h"
#include "io/import/reader/gltf/gltf_scene.h"
#include "io/import/reader/gltf/plain_glb.h"
#include "io/import/reader/refusal.h"
#include "io/project/file_names.h"

#include <QDir>

#include <assimp/scene.h>

namespace twoshot {
namespace {

struct ReadRequest {
    QString file;
    ModelContents wanted;
    TellProgress progress;

    bool wantsMeshes() const { return wanted == ModelContents::Everything; }
};

QByteArray bytesIn(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::span<aiNode* const> childrenOf(const aiNode& node) {
    return {node.mChildren, node.mNumChildren};
}

Model readThroughAssimp(const ReadRequest& request) {
    const AssimpFile assimp(request.file, request.progress);
    AssimpScene scene = readSceneFromAssimp(assimp.scene(), QFileInfo(request.file).suffix().toLower());
    Model& model = scene.model;
    const auto jointOf = [&](const aiBone& bone) {
        const auto found = std::ranges::find(model.nodes, bone.mName.C_Str(), &ModelNode::name);
        return found == model.nodes.end() ? std::nullopt
                                          : std::optional(Joint{static_cast<std::uint32_t>(found - model.nodes.begin()),
                                                                matrixOf(bone.mOffsetMatrix)});
    };
    std::vector<MeshMount> mounts;
    for (std::uint32_t node = 0; node < scene.nodes.size() && request.wantsMeshes(); ++node) {
        mounts.push_back({scene.nodes[node], node, jointOf});
    }
    model.sideFiles = assimp.filesOpened();
    addMeshes(model, assimp.scene(), mounts, request.file);
    return std::move(model);
}

/// Assimp keeps the order of a node's children. It numbers names that clash, and leaves out some kinds of node.
std::vector<MeshMount> fbxMountsOf(const aiNode& root, const std::vector<FbxMount>& own) {
    std::vector<std::pair<const aiNode*, const FbxMount*>> pairs{{&root, &own.front()}};
    std::vector<MeshMount> mounts;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const aiNode* source = pairs[i].first;
        const FbxMount* mount = pairs[i].second;
        const auto jointOf = [mount](const aiBone& bone) {
            const auto found = mount->joints.find(bone.mName.C_Str());
            return found == mount->joints.end() ? std::nullopt : std::optional(found->second);
        };
        mounts.push_back({source, mount->node, jointOf, {mount->geometric}});
        auto next = mount->children.begin();
        for (const aiNode* child : childrenOf(*source)) {
            const std::string_view name = child->mName.C_Str();
            next = std::find_if(next, mount->children.end(),
                                [&](std::size_t place) { return name.starts_with(own[place].name.c_str()); });
            if (next == mount->children.end()) {
                refuse(ModelLoss::Damaged, std::string(name));
            }
            pairs.emplace_back(child, &own[*next++]);
        }
    }
    return mounts;
}

Model readFbxFile(const ReadRequest& request) {
    FbxScene scene = readFbx(bytesIn(request.file).toStdString(), request.wanted);
    if (scene.hasMeshes && request.wantsMeshes()) {
        const AssimpFile assimp(request.file, request.progress);
        addMeshes(scene.model, assimp.scene(), fbxMountsOf(*assimp.scene().mRootNode, scene.mounts), request.file);
    }
    return std::move(scene.model);
}

std::vector<MeshMount> gltfMountsOf(const aiNode& root, const std::vector<std::uint32_t>& nodes, GltfFile& file) {
    const auto indexIn = [&nodes](const aiString& name) {
        bool isNumber = false;
        const std::size_t index = QByteArray(name.C_Str()).toUInt(&isNumber);
        return isNumber && index < nodes.size() ? std::optional(index) : std::nullopt;
    };
    const auto jointOf = [indexIn, &nodes](const aiBone& bone) {
        const std::optional<std::size_t> index = indexIn(bone.mName);
        return index ? std::optional(Joint{nodes[*index], matrixOf(bone.mOffsetMatrix)}) : std::nullopt;
    };
    std::vector<MeshMount> mounts;
    std::vector<const aiNode*> sources{&root};
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const aiNode* source = sources[i];
        if (const std::optional<std::size_t> index = indexIn(source->mName); index && source->mNumMeshes > 0) {
            mounts.push_back({source, nodes[*index], jointOf, copiesOf(file, static_cast<int>(*index))});
        }
        std::ranges::copy(childrenOf(*source), std::back_inserter(sources));
    }
    return mounts;
}

Model readGltfFile(const ReadRequest& request) {
    std::vector<std::string> buffers;
    GltfFile file(bytesIn(request.file), [&](const QString& name) {
        const QString path =
            QFileInfo(request.file).dir().filePath(Spellings().onDisk(QFileInfo(request.file).path(), name));
        buffers.push_back(path.toStdString());
        return bytesIn(path);
    });
    if (file.isVersionOne()) {
        return readThroughAssimp(request);
    }
    GltfScene scene = readGltf(file, request.wanted);
    if (request.wantsMeshes() && !file.root()["meshes"].toArray().isEmpty()) {
        const AssimpFile assimp(request.file, request.progress, plainGlbOf(file));
        addMeshes(scene.model, assimp.scene(), gltfMountsOf(*assimp.scene().mRootNode, scene.nodes, file),
                  request.file);
    }
    std::ranges::copy(buffers, std::back_inserter(scene.model.sideFiles));
    return std::move(scene.model);
}

} // namespace

Model readAnyFormat(const QString& file, ModelContents wanted, const TellProgress& progress) {
    const ReadRequest request{file, wanted, progress};
    const QString suffix = QFileInfo(file).suffix().toLower();
    if (suffix == "fbx") {
        return readFbxFile(request);
    }
    return suffix == "gltf" || suffix == "glb" ? readGltfFile(request) : readThroughAssimp(request);
}

} // namespace twoshot
