#include "io/import/reader/gltf/draco_mesh.h"

#include <draco/compression/decode.h>

namespace twoshot {

std::optional<DracoMesh> decodeDraco(GltfFile& file, const QJsonValue& primitive) {
    const QJsonValue description = primitive["extensions"]["KHR_draco_mesh_compression"];
    const QByteArray bytes = file.view(description["bufferView"].toInt(-1));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    draco::Mesh mesh;
    if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh).ok()) {
        return std::nullopt;
    }
    DracoMesh result;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face)) {
            result.indices.numbers.push_back(corner.value());
        }
    }
    const QJsonObject ids = description["attributes"].toObject();
    for (const QString& name : ids.keys()) {
        const int id = mesh.GetAttributeIdByUniqueId(static_cast<std::uint32_t>(ids[name].toInt(-1)));
        if (id < 0) {
            return std::nullopt;
        }
        draco::PointAttribute& attribute = *mesh.attribute(id);
        attribute.set_normalized(
            file.root()["accessors"][primitive["attributes"][name].toInt(-1)]["normalized"].toBool());
        const auto width = std::clamp<std::size_t>(attribute.num_components(), 1, 4);
        GltfNumbers& values = result.attributes[name] = {width, std::vector<double>(mesh.num_points() * width)};
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
            attribute.ConvertValue(attribute.mapped_index(point), static_cast<std::int8_t>(width),
                                   &values.numbers[point.value() * width]);
        }
    }
    return result;
}

} // namespace twoshot
