#pragma once

#include "core/model/posing.h"

namespace Qt3DCore {
class QBuffer;
}
namespace Qt3DRender {
class QGeometryRenderer;
}

namespace twoshot {

/// Painted triangles that can be replaced from one frame to the next.
class ModelMesh {
public:
    ModelMesh();

    /// Whoever adds it to an entity gives it an owner.
    Qt3DRender::QGeometryRenderer* renderer() const { return m_renderer; }
    void set(std::span<const MeshVertex> vertices, std::span<const std::uint32_t> indices);

private:
    Qt3DRender::QGeometryRenderer* m_renderer;
    Qt3DCore::QBuffer* m_vertices;
    Qt3DCore::QBuffer* m_indices;
    bool m_isEmpty = false;
};

} // namespace twoshot
