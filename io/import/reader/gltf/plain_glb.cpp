#include "io/import/reader/gltf/plain_glb.h"

#include "io/import/reader/gltf/draco_mesh.h"
#include "io/import/reader/refusal.h"

#include <QJsonDocument>
#include <QtEndian>

namespace twoshot {
namespace {

template <class Number>
void appendAs(QByteArray& bytes, double value) {
    const Number number = qToLittleEndian(static_cast<Number>(value));
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// Keeps only the named members.
QJsonObject only(const QJsonValue& object, std::initializer_list<const char*> names) {
    QJsonObject kept;
    for (const char* name : names) {
        kept[name] = object[name];
    }
    return kept;
}

/// Applies KHR_texture_transform.
void transformUvs(GltfNumbers& uvs, const QJsonValue& transform) {
    const glm::dvec4 offset = vectorIn(transform["offset"], {});
    const glm::dvec4 scale = vectorIn(transform["scale"], glm::dvec4(1));
    const double cosine = std::cos(transform["rotation"].toDouble());
    const double sine = std::sin(transform["rotation"].toDouble());
    for (std::size_t i = 0; i < uvs.size() && uvs.width == 2; ++i) {
        const glm::dvec4 scaled = uvs.at(i) * scale;
        uvs.numbers[2 * i] = offset.x + cosine * scaled.x + sine * scaled.y;
        uvs.numbers[2 * i + 1] = offset.y - sine * scaled.x + cosine * scaled.y;
    }
}

/// WebP and KTX2 images are named by an extension. The reader of images says so if it cannot read one.
QJsonObject plainTexture(const QJsonValue& texture) {
    QJsonObject plain = only(texture, {"source"});
    for (const QJsonValue extension : texture["extensions"].toObject()) {
        if (!plain.contains("source")) {
            plain["source"] = extension["source"];
        }
    }
    return plain;
}

class GlbWriter {
public:
    explicit GlbWriter(GltfFile& file)
        : m_file(file), m_root(file.root()), m_accessors(m_root["accessors"].toArray()) {}

    QByteArray run() {
        // The views keep their numbers, so accessors and images that need no change still find them.
        for (const QJsonValue view : m_root["bufferViews"].toArray()) {
            addView(m_file.view(static_cast<int>(m_views.size())), only(view, {"byteStride"}));
        }
        QJsonObject plain = only(m_root, {"asset", "scene", "scenes", "skins", "materials", "images"});
        plain["extensionsUsed"] = QJsonArray{"KHR_materials_pbrSpecularGlossiness", "KHR_materials_transmission"};
        plain["textures"] =
            mapped("textures", [](const QJsonValue& texture, qsizetype) { return plainTexture(texture); });
        plain["nodes"] = mapped("nodes", [](const QJsonValue& node, qsizetype index) {
            QJsonObject kept = only(node, {"children", "mesh", "skin"});
            kept["name"] = QString::number(index);
            return kept;
        });
        plain["meshes"] = mapped("meshes", [this](const QJsonValue& mesh, qsizetype index) {
            QJsonArray primitives;
            for (const QJsonValue primitive : mesh["primitives"].toArray()) {
                primitives.append(plainPrimitive(primitive, index));
            }
            return QJsonObject{{"primitives", primitives}};
        });
        plain["accessors"] = m_accessors;
        plain["bufferViews"] = m_views;
        plain["buffers"] = QJsonArray{QJsonObject{{"byteLength", m_binary.size()}}};
        return glbOf(QJsonDocument(plain).toJson(QJsonDocument::Compact));
    }

private:
    QJsonArray mapped(const char* list, const std::function<QJsonObject(const QJsonValue&, qsizetype)>& change) const {
        QJsonArray changed;
        for (const QJsonValue entry : m_root[list].toArray()) {
            changed.append(change(entry, changed.size()));
        }
        return changed;
    }

    QByteArray glbOf(QByteArray json) const {
        constexpr qsizetype headers = 28;
        json.append(-json.size() & 3, ' ');
        QByteArray bytes = "glTF";
        for (const qsizetype word : {qsizetype{2}, headers + json.size() + m_binary.size(), json.size()}) {
            appendAs<quint32>(bytes, static_cast<double>(word));
        }
        appendAs<quint32>(bytes.append("JSON").append(json), static_cast<double>(m_binary.size()));
        return bytes.append("BIN", 4).append(m_binary);
    }

    qsizetype addView(const QByteArray& bytes, QJsonObject view = {}) {
        view["buffer"] = 0;
        view["byteOffset"] = m_binary.size();
        view["byteLength"] = bytes.size();
        m_binary.append(bytes).append(-bytes.size() & 3, '\0');
        m_views.append(view);
        return m_views.size() - 1;
    }

    qsizetype addAccessor(const GltfNumbers& values, GltfComponent type) {
        const auto append =
            type == GltfFloat ? appendAs<float> : (type == GltfUnsignedInt ? appendAs<quint32> : appendAs<quint16>);
        QByteArray bytes;
        for (const double number : values.numbers) {
            append(bytes, number);
        }
        m_accessors.append(QJsonObject{{"bufferView", addView(bytes)},
                                       {"componentType", type},
                                       {"count", static_cast<qint64>(values.size())},
                                       {"type", values.width == 1 ? "SCALAR" : "VEC" + QString::number(values.width)}});
        return m_accessors.size() - 1;
    }

    QJsonValue baseTextureOf(const QJsonValue& primitive) const {
        const QJsonValue material = m_root["materials"][primitive["material"].toInt(-1)];
        const QJsonValue older = material["extensions"]["KHR_materials_pbrSpecularGlossiness"]["diffuseTexture"];
        return older.isObject() ? older : material["pbrMetallicRoughness"]["baseColorTexture"];
    }

    QJsonObject plainPrimitive(const QJsonValue& primitive, qsizetype mesh) {
        QJsonObject plain = only(primitive, {"indices", "material", "mode"});
        std::map<QString, GltfNumbers> decoded;
        if (primitive["extensions"]["KHR_draco_mesh_compression"].isObject()) {
            std::optional<DracoMesh> draco = decodeDraco(m_file, primitive);
            if (!draco) {
                refuse(ModelLoss::Damaged, "/meshes/" + std::to_string(mesh));
            }
            decoded = std::move(draco->attributes);
            plain["indices"] = addAccessor(draco->indices, GltfUnsignedInt);
            plain.remove("mode");
        }
        const QJsonValue texture = baseTextureOf(primitive);
        const QJsonValue transform = texture["extensions"]["KHR_texture_transform"];
        const QString uvSet = "TEXCOORD_" + QString::number(transform["texCoord"].toInt(texture["texCoord"].toInt()));
        const QJsonObject attributes = primitive["attributes"].toObject();
        QJsonObject written;
        for (const QString& name : attributes.keys()) {
            const bool isJoints = name.startsWith("JOINTS_");
            if (!isJoints && !name.startsWith("WEIGHTS_") &&
                !QStringList{"POSITION", "NORMAL", "COLOR_0", uvSet}.contains(name)) {
                continue;
            }
            GltfNumbers values = decoded.contains(name) ? std::move(decoded[name]) : m_file.accessor(attributes[name]);
            if (name == uvSet) {
                transformUvs(values, transform);
            }
            written[name == uvSet ? "TEXCOORD_0" : name] =
                addAccessor(values, isJoints ? GltfUnsignedShort : GltfFloat);
        }
        plain["attributes"] = written;
        return plain;
    }

    GltfFile& m_file;
    const QJsonObject& m_root;
    QJsonArray m_accessors;
    QJsonArray m_views;
    QByteArray m_binary;
};

} // namespace

QByteArray plainGlbOf(GltfFile& file) {
    return GlbWriter(file).run();
}

} // namespace twoshot
