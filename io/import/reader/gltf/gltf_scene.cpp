#include "io/import/reader/gltf/gltf_scene.h"

#include "core/base/angles.h"
#include "core/model/camera_takes.h"
#include "core/model/posing.h"
#include "io/import/reader/refusal.h"

#include <QRegularExpression>

namespace twoshot {
namespace {

NodePose poseFrom(const glm::dvec4& translation, const glm::dvec4& turn, const glm::dvec4& scale) {
    return {translation, normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)), scale};
}

ModelNode modelNodeOf(const QJsonValue& node, int index, std::uint32_t parent) {
    const QString name = node["name"].toString();
    ModelNode result{name.isEmpty() ? "nodes[" + std::to_string(index) + ']' : name.toStdString(), parent};
    result.rest = poseFrom(vectorIn(node["translation"], {}), vectorIn(node["rotation"], {0, 0, 0, 1}),
                           vectorIn(node["scale"], glm::dvec4(1)));
    result.matrix = matrixOf(result.rest);
    if (const QJsonValue matrix = node["matrix"]; matrix.isArray()) {
        for (int i = 0; i < 16; ++i) {
            result.matrix[i / 4][i % 4] = matrix[i].toDouble(result.matrix[i / 4][i % 4]);
        }
        result.rest = nodePoseOf(result.matrix);
    }
    return result;
}

/// Whether an extension is read, or bears only on lighting, shading or metadata.
bool isUnderstood(const QString& extension) {
    static const QRegularExpression known("^(KHR_draco_mesh_compression|EXT_meshopt_compression|KHR_mesh_quantization|"
                                          "EXT_mesh_gpu_instancing|KHR_animation_pointer)$"
                                          "|_(materials?|textures?|techniques?|lights?|xmp|audio)(_|$)");
    return known.match(extension).hasMatch();
}

class GltfSceneReader {
public:
    explicit GltfSceneReader(GltfFile& file) : m_file(file), m_root(file.root()) {}

    GltfScene run(ModelContents wanted) {
        if (wanted == ModelContents::Everything) {
            checkExtensions();
        }
        addNodes();
        addCameras();
        m_isWanted =
            wanted == ModelContents::Cameras ? nodesThatMoveCameras(m_model) : std::vector(m_model.nodes.size(), true);
        for (const QJsonValue animation : m_root["animations"].toArray()) {
            ModelClip clip{animation["name"].toString().toStdString()};
            for (const QJsonValue channel : animation["channels"].toArray()) {
                addTracks(clip, channel["target"], animation["samplers"][channel["sampler"].toInt(-1)]);
            }
            clip.times = timesOfKeys(clip.tracks);
            addClip(m_model, std::move(clip));
        }
        if (!isWhole(m_model)) {
            refuse(ModelLoss::Damaged, "/animations");
        }
        return {std::move(m_model), std::move(m_nodes)};
    }

private:
    void checkExtensions() {
        for (const QJsonValue name : m_root["extensionsRequired"].toArray()) {
            if (!isUnderstood(name.toString())) {
                refuse(ModelLoss::NeedsExtension, name.toString().toStdString());
            }
        }
        for (const QJsonValue name : m_root["extensionsUsed"].toArray()) {
            if (!isUnderstood(name.toString())) {
                m_model.notes.push_back({ModelLoss::UnknownExtension, name.toString().toStdString()});
            }
        }
    }

    void addNodes() {
        const QJsonArray nodes = m_root["nodes"].toArray();
        std::vector<bool> isChild(static_cast<std::size_t>(nodes.size()));
        for (const QJsonValue node : nodes) {
            for (const QJsonValue child : node["children"].toArray()) {
                if (const auto index = static_cast<std::size_t>(child.toInt(-1)); index < isChild.size()) {
                    isChild[index] = true;
                }
            }
        }
        m_nodes.resize(isChild.size());
        m_model.nodes.emplace_back();
        // The file's index of each of the model's nodes.
        std::vector<int> order{-1};
        const auto add = [&](int index, std::uint32_t parent) {
            if (index >= 0 && index < nodes.size() && m_nodes[static_cast<std::size_t>(index)] == 0) {
                m_nodes[static_cast<std::size_t>(index)] = static_cast<std::uint32_t>(order.size());
                order.push_back(index);
                m_model.nodes.push_back(modelNodeOf(nodes[index], index, parent));
            }
        };
        for (int i = 0; i < nodes.size(); ++i) {
            add(isChild[static_cast<std::size_t>(i)] ? -1 : i, 0);
        }
        for (std::uint32_t parent = 1; parent < order.size(); ++parent) {
            for (const QJsonValue child : nodes[order[parent]]["children"].toArray()) {
                add(child.toInt(-1), parent);
            }
        }
        // One that was never reached is its own ancestor.
        if (const auto lost = std::ranges::find(m_nodes, 0U); lost != m_nodes.end()) {
            refuse(ModelLoss::Damaged, "/nodes/" + std::to_string(lost - m_nodes.begin()));
        }
    }

    void addCameras() {
        const QJsonArray nodes = m_root["nodes"].toArray();
        for (int i = 0; i < nodes.size(); ++i) {
            const int index = nodes[i]["camera"].toInt(-1);
            const QJsonValue camera = m_root["cameras"][index];
            if (const QJsonValue lens = camera["perspective"]; lens.isObject()) {
                const double aspect = lens["aspectRatio"].toDouble(ModelCamera{}.aspect);
                m_cameras.emplace(index, m_model.cameras.size());
                m_model.cameras.push_back(
                    {.name = camera["name"].toString(nodes[i]["name"].toString()).toStdString(),
                     .node = m_nodes[static_cast<std::size_t>(i)],
                     .fieldOfView = 2 * toDegrees(std::atan(std::tan(lens["yfov"].toDouble() / 2) * aspect)),
                     .aspect = aspect});
            }
        }
    }

    /// What a channel drives, as tracks with no keys. Several nodes may share one lens.
    std::vector<ModelTrack> tracksFor(const QJsonValue& target) const {
        static const QRegularExpression lensPointer("^/cameras/(\\d+)/perspective/yfov$");
        static const QRegularExpression nodePointer("^/nodes/(\\d+)/(\\w+)$");
        const QString pointer = target["extensions"]["KHR_animation_pointer"]["pointer"].toString();
        std::vector<ModelTrack> tracks;
        if (const QRegularExpressionMatch lens = lensPointer.match(pointer); lens.hasMatch()) {
            const auto [first, last] = m_cameras.equal_range(lens.captured(1).toInt());
            std::for_each(first, last, [&](const auto& entry) { tracks.push_back({entry.second, Animated::Lens}); });
            return tracks;
        }
        const QRegularExpressionMatch match = nodePointer.match(pointer);
        const auto node =
            static_cast<std::size_t>(match.hasMatch() ? match.captured(1).toInt() : target["node"].toInt(-1));
        const qsizetype property = QStringList{"translation", "rotation", "scale"}.indexOf(
            match.hasMatch() ? match.captured(2) : target["path"].toString());
        if (property >= 0 && node < m_nodes.size() && m_isWanted[m_nodes[node]]) {
            tracks.push_back({m_nodes[node], static_cast<Animated>(property)});
        }
        return tracks;
    }

    void addTracks(ModelClip& clip, const QJsonValue& target, const QJsonValue& sampler) {
        const QString stepping = sampler["interpolation"].toString();
        for (ModelTrack& track : tracksFor(target)) {
            track.stepping =
                stepping == "STEP" ? Stepping::Step : (stepping == "CUBICSPLINE" ? Stepping::Cubic : Stepping::Linear);
            track.times = m_file.accessor(sampler["input"]).numbers;
            const GltfNumbers values = m_file.accessor(sampler["output"]);
            for (std::size_t i = 0; i < values.size(); ++i) {
                track.values.push_back(values.at(i));
            }
            clip.tracks.push_back(std::move(track));
        }
    }

    GltfFile& m_file;
    const QJsonObject& m_root;
    Model m_model;
    // From the file's numbers to the model's.
    std::vector<std::uint32_t> m_nodes;
    std::multimap<int, std::uint32_t> m_cameras;
    std::vector<bool> m_isWanted;
};

} // namespace

GltfScene readGltf(GltfFile& file, ModelContents wanted) {
    return GltfSceneReader(file).run(wanted);
}

std::vector<glm::dmat4> copiesOf(GltfFile& file, int node) {
    const QJsonValue attributes = file.root()["nodes"][node]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
    const auto read = [&](const char* name) {
        return attributes[name].isDouble() ? file.accessor(attributes[name]) : GltfNumbers{};
    };
    const GltfNumbers places = read("TRANSLATION");
    const GltfNumbers turns = read("ROTATION");
    const GltfNumbers scales = read("SCALE");
    std::vector<glm::dmat4> copies(std::max({places.size(), turns.size(), scales.size(), std::size_t{1}}));
    for (std::size_t i = 0; i < copies.size(); ++i) {
        copies[i] = matrixOf(poseFrom(places.at(i), turns.at(i, {0, 0, 0, 1}), scales.at(i, glm::dvec4(1))));
    }
    return copies;
}

} // namespace twoshot
