#pragma once

#include "core/fight/preview/scenery.h"

#include <QByteArray>

#include <span>

namespace Qt3DCore {
class QBuffer;
}

namespace Qt3DRender {
class QGeometryRenderer;
}

// Three meshes draw the whole stage. The shaders stretch one capsule and one shadow over every limb, and one cube over
// every wall.
namespace twoshot {

/// From -1 to 1 in x and y.
Qt3DRender::QGeometryRenderer* makeSquare();

/// A unit sphere in two halves, with w telling each vertex which end of a limb it belongs to.
Qt3DRender::QGeometryRenderer* makeCapsule();

/// From -1 to 1, with w telling each vertex the axis of its face.
Qt3DRender::QGeometryRenderer* makeCube();

/// Each draws `mesh` once for each instance in the buffer.
void repeatForEachLimb(Qt3DRender::QGeometryRenderer& mesh, Qt3DCore::QBuffer* limbs);
void repeatForEachWall(Qt3DRender::QGeometryRenderer& mesh, Qt3DCore::QBuffer* walls);

struct Instances {
    QByteArray bytes;
    int count = 0;
};

Instances instancesOf(std::span<const Figure> figures);
Instances instancesOf(std::span<const Wall> walls);

} // namespace twoshot
