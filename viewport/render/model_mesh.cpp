#include "viewport/render/model_mesh.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>

namespace twoshot {

namespace {

using Qt3DCore::QAttribute;

template <class T>
QByteArray bytesIn(std::span<const T> values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size_bytes())};
}

} // namespace

ModelMesh::ModelMesh()
    : m_renderer(new Qt3DRender::QGeometryRenderer), m_vertices(new Qt3DCore::QBuffer(m_renderer)),
      m_indices(new Qt3DCore::QBuffer(m_renderer)) {
    auto* geometry = new Qt3DCore::QGeometry;
    const auto add = [&](const char* name, QAttribute::VertexBaseType type, uint size, std::size_t offset) {
        geometry->addAttribute(
            new QAttribute(m_vertices, name, type, size, 0, static_cast<uint>(offset), sizeof(MeshVertex)));
    };
    add("vertexPosition", QAttribute::Float, 3, offsetof(MeshVertex, position));
    add("vertexNormal", QAttribute::Float, 3, offsetof(MeshVertex, normal));
    // The texture and the cut-off follow the two coordinates.
    add("vertexLookUp", QAttribute::Float, 4, offsetof(MeshVertex, paint) + offsetof(Paint, uv));
    add("vertexColour", QAttribute::UnsignedByte, 4, offsetof(MeshVertex, paint) + offsetof(Paint, colour));
    auto* index = new QAttribute(m_indices, QAttribute::UnsignedInt, 1, 0);
    index->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(index);
    m_renderer->setGeometry(geometry);
    set({}, {});
}

void ModelMesh::set(std::span<const MeshVertex> vertices, std::span<const std::uint32_t> indices) {
    if (std::exchange(m_isEmpty, indices.empty()) && indices.empty()) {
        return;
    }
    // A triangle with no area, since Qt 3D cannot bind an empty buffer.
    static constexpr std::array<MeshVertex, 1> noVertices{};
    static constexpr std::array<std::uint32_t, 3> noIndices{};
    m_vertices->setData(bytesIn(m_isEmpty ? std::span<const MeshVertex>(noVertices) : vertices));
    m_indices->setData(bytesIn(m_isEmpty ? std::span<const std::uint32_t>(noIndices) : indices));
    m_renderer->setVertexCount(static_cast<int>(std::max(indices.size(), noIndices.size())));
}

} // namespace twoshot
