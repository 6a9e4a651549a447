#pragma once

#include "core/fight/mannequin.h"

#include <QByteArray>

#include <span>

namespace Qt3DCore {
class QBuffer;
}

namespace Qt3DRender {
class QGeometryRenderer;
}

// Three meshes draw the whole stage. The shaders stretch one capsule, and one shadow, over every limb.
namespace twoshot {

/// From -1 to 1 in x and y.
Qt3DRender::QGeometryRenderer* makeSquare();

/// A unit sphere in two halves, with w telling each vertex which end of a limb it belongs to.
Qt3DRender::QGeometryRenderer* makeCapsule();

/// Draws `mesh` once for each limb in `limbs`.
void repeatForEachLimb(Qt3DRender::QGeometryRenderer& mesh, Qt3DCore::QBuffer* limbs);

struct LimbData {
    QByteArray bytes;
    int count = 0;
};

LimbData limbDataOf(std::span<const Figure> figures);

} // namespace twoshot
