#include "core/base/angles.h"
#include "io/import/camera_formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>
#include <QtEndian>
#include <glm/gtc/matrix_transform.hpp>

#include <map>

namespace twoshot {
namespace {

/// A list of numbers, with `fallback` for any that it lacks.
glm::dvec4 vectorIn(const QJsonValue& list, glm::dvec4 fallback) {
    for (int i = 0; i < 4; ++i) {
        fallback[i] = list[i].toDouble(fallback[i]);
    }
    return fallback;
}

ModelNode nodeOf(const QJsonValue& node) {
    const glm::dvec4 turn = vectorIn(node["rotation"], {0, 0, 0, 1});
    ModelNode result{.rest = {vectorIn(node["translation"], {}), normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)),
                              vectorIn(node["scale"], glm::dvec4(1))}};
    result.matrix = glm::translate(glm::dmat4(1), result.rest.translation) * mat4_cast(result.rest.rotation) *
                    glm::scale(glm::dmat4(1), result.rest.scale);
    for (int i = 0; i < 16; ++i) {
        result.matrix[i / 4][i % 4] = node["matrix"][i].toDouble(result.matrix[i / 4][i % 4]);
    }
    return result;
}

class GltfReader {
public:
    GltfReader(QJsonObject root, QByteArray binary, const std::function<QByteArray(const QString&)>& readBeside)
        : m_root(std::move(root)), m_binary(std::move(binary)), m_readBeside(readBeside) {}

    CameraFile run() {
        addNodes();
        for (const QJsonValue animation : m_root["animations"].toArray()) {
            m_model.clips.emplace_back();
            for (const QJsonValue channel : animation["channels"].toArray()) {
                addTrack(channel["target"], animation["samplers"][channel["sampler"].toInt(-1)]);
            }
        }
        if (!isWhole(m_model)) {
            return errorAt("/animations",
                           uiText("Import", "the camera's keys are missing, cut short, out of order or not numbers"));
        }
        return std::move(m_model);
    }

private:
    /// Only those that carry a camera, each after its parent.
    void addNodes() {
        const QJsonArray nodes = m_root["nodes"].toArray();
        std::map<int, int> parents;
        for (int i = 0; i < nodes.size(); ++i) {
            for (const QJsonValue child : nodes[i]["children"].toArray()) {
                parents[child.toInt(-1)] = i;
            }
        }
        for (int i = 0; i < nodes.size(); ++i) {
            const QJsonValue camera = m_root["cameras"][nodes[i]["camera"].toInt(-1)];
            if (!camera["perspective"].isObject()) {
                continue;
            }
            // A file may make a node its own ancestor.
            std::vector<int> chain{i};
            while (parents.contains(chain.back()) && !m_nodes.contains(chain.back()) &&
                   std::ssize(chain) <= nodes.size()) {
                chain.push_back(parents[chain.back()]);
            }
            std::optional<std::uint32_t> parent;
            std::ranges::reverse(chain);
            for (const auto link : chain) {
                const auto [entry, isNew] = m_nodes.emplace(link, m_model.nodes.size());
                if (isNew) {
                    m_model.nodes.emplace_back(nodeOf(nodes[link])).parent = parent;
                }
                parent = entry->second;
            }
            const double aspect = camera["perspective"]["aspectRatio"].toDouble(ModelCamera{}.aspect);
            m_cameras.emplace(nodes[i]["camera"].toInt(), m_model.cameras.size());
            m_model.cameras.push_back(
                {.name = camera["name"].toString(nodes[i]["name"].toString()).toStdString(),
                 .node = m_nodes[i],
                 .fieldOfView =
                     2 * toDegrees(std::atan(std::tan(camera["perspective"]["yfov"].toDouble() / 2) * aspect)),
                 .aspect = aspect});
        }
    }

    void addTrack(const QJsonValue& target, const QJsonValue& sampler) {
        static const QRegularExpression lensPointer("^/cameras/(\\d+)/perspective/yfov$");
        static const QRegularExpression nodePointer("^/nodes/(\\d+)/(\\w+)$");
        const QString pointer = target["extensions"]["KHR_animation_pointer"]["pointer"].toString();
        const QRegularExpressionMatch lens = lensPointer.match(pointer);
        const QRegularExpressionMatch node = nodePointer.match(pointer);
        const qsizetype property = lens.hasMatch()
                                       ? 3
                                       : QStringList{"translation", "rotation", "scale"}.indexOf(
                                             node.hasMatch() ? node.captured(2) : target["path"].toString());
        const std::map<int, std::uint32_t>& known = lens.hasMatch() ? m_cameras : m_nodes;
        const auto found = known.find(pointer.isEmpty() ? target["node"].toInt(-1)
                                                        : (lens.hasMatch() ? lens : node).captured(1).toInt());
        if (property < 0 || found == known.end()) {
            return;
        }
        const QString stepping = sampler["interpolation"].toString();
        ModelTrack track{found->second,
                         static_cast<Animated>(property),
                         stepping == "STEP" ? Stepping::Step
                                            : (stepping == "CUBICSPLINE" ? Stepping::Cubic : Stepping::Linear),
                         {},
                         valuesOf(sampler["output"])};
        for (const glm::dvec4& time : valuesOf(sampler["input"])) {
            track.times.push_back(time.x);
        }
        m_model.clips.back().tracks.push_back(std::move(track));
    }

    /// An accessor of floats, or of the whole numbers that stand for a rotation. It is empty if it cannot be read.
    std::vector<glm::dvec4> valuesOf(const QJsonValue& index) {
        constexpr int floats = 5126;
        constexpr int shorts = 5122;
        const QJsonValue accessor = m_root["accessors"][index.toInt(-1)];
        const QJsonValue view = m_root["bufferViews"][accessor["bufferView"].toInt(-1)];
        const QByteArray& bytes = bufferAt(view["buffer"].toInt(-1));
        const int type = accessor["componentType"].toInt();
        const qsizetype width = QStringList{"SCALAR", "VEC2", "VEC3", "VEC4"}.indexOf(accessor["type"].toString()) + 1;
        const qsizetype size = type == floats ? 4 : 2;
        const qsizetype stride = view["byteStride"].toInt(static_cast<int>(width * size));
        const qsizetype start = qsizetype{view["byteOffset"].toInt()} + accessor["byteOffset"].toInt();
        const qsizetype count = accessor["count"].toInt();
        if ((type != floats && type != shorts) || width == 0 || stride < size || start < 0 || count < 1 ||
            start + (count - 1) * stride + width * size > bytes.size()) {
            return {};
        }
        std::vector<glm::dvec4> values(static_cast<std::size_t>(count), glm::dvec4(0));
        for (qsizetype i = 0; i < count * width; ++i) {
            const char* place = bytes.constData() + start + i / width * stride + i % width * size;
            values[static_cast<std::size_t>(i / width)][static_cast<int>(i % width)] =
                type == floats ? qFromLittleEndian<float>(place) : qFromLittleEndian<qint16>(place) / 32767.0;
        }
        return values;
    }

    const QByteArray& bufferAt(int index) {
        const auto [entry, isNew] = m_buffers.try_emplace(index, m_binary);
        if (const QString uri = m_root["buffers"][index]["uri"].toString(); isNew && !uri.isEmpty()) {
            entry->second = uri.startsWith("data:") ? QByteArray::fromBase64(uri.section(',', 1).toLatin1())
                                                    : m_readBeside(QUrl::fromPercentEncoding(uri.toUtf8()));
        }
        return entry->second;
    }

    const QJsonObject m_root;
    QByteArray m_binary;
    const std::function<QByteArray(const QString&)>& m_readBeside;
    Model m_model;
    /// From the file's numbers to the model's.
    std::map<int, std::uint32_t> m_nodes;
    std::map<int, std::uint32_t> m_cameras;
    std::map<int, QByteArray> m_buffers;
};

} // namespace

CameraFile readGltfCameras(const QByteArray& bytes, const std::function<QByteArray(const QString& name)>& readBeside) {
    constexpr qsizetype headers = 20;
    constexpr qsizetype chunkHeader = 8;
    const bool isBinary = bytes.startsWith("glTF") && bytes.size() >= headers;
    const qsizetype textSize = isBinary ? qFromLittleEndian<quint32>(bytes.constData() + headers - chunkHeader) : 0;
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(isBinary ? bytes.mid(headers, textSize) : bytes, &error);
    if (!document.isObject()) {
        return errorAt("", uiText("Import", "it is cut short, or is no glTF: %1 at byte %2"),
                       {error.errorString().toStdString(), std::to_string(error.offset)});
    }
    return GltfReader(document.object(), isBinary ? bytes.mid(headers + textSize + chunkHeader) : QByteArray(),
                      readBeside)
        .run();
}

} // namespace twoshot
