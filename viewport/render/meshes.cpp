#include "viewport/render/meshes.h"

#include "core/base/angles.h"
#include "widgets/look/flat_stage.h"

#include <QGeometryRenderer>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>

namespace twoshot {
namespace {

using Qt3DCore::QAttribute;
using Qt3DRender::QGeometryRenderer;

/// Every attribute is four floats.
using Quad = std::array<float, 4>;

constexpr std::array limbAttributes{"limbFrom", "limbTo", "limbAxis", "limbAcross", "limbColour"};
constexpr std::array wallAttributes{"wallCentre", "wallHalfSize"};

Quad quadOf(const Vec3& xyz, double w) {
    return {static_cast<float>(xyz.x), static_cast<float>(xyz.y), static_cast<float>(xyz.z), static_cast<float>(w)};
}

template <class T>
QByteArray bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(T))};
}

QGeometryRenderer* meshOf(const std::vector<Quad>& vertices, const std::vector<quint16>& indices) {
    auto* geometry = new Qt3DCore::QGeometry;
    auto* vertexBuffer = new Qt3DCore::QBuffer(geometry);
    vertexBuffer->setData(bytesOf(vertices));
    geometry->addAttribute(new QAttribute(vertexBuffer, QAttribute::defaultPositionAttributeName(), QAttribute::Float,
                                          4, static_cast<uint>(vertices.size())));

    auto* indexBuffer = new Qt3DCore::QBuffer(geometry);
    indexBuffer->setData(bytesOf(indices));
    auto* index = new QAttribute(indexBuffer, QAttribute::UnsignedShort, 1, static_cast<uint>(indices.size()));
    index->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(index);

    auto* mesh = new QGeometryRenderer;
    mesh->setGeometry(geometry);
    mesh->setVertexCount(static_cast<int>(indices.size()));
    return mesh;
}

void repeat(QGeometryRenderer& mesh, Qt3DCore::QBuffer* instances, std::span<const char* const> attributes) {
    const auto stride = static_cast<uint>(sizeof(Quad) * attributes.size());
    for (uint i = 0; i < attributes.size(); ++i) {
        auto* attribute =
            new QAttribute(instances, attributes[i], QAttribute::Float, 4, 0, i * uint{sizeof(Quad)}, stride);
        attribute->setDivisor(1);
        mesh.geometry()->addAttribute(attribute);
    }
}

/// The unit vector nearest to `wanted` that is perpendicular to `axis`.
Vec3 squareTo(const Vec3& axis, const Vec3& wanted) {
    const Vec3 rest = wanted - axis * dot(wanted, axis);
    return length(rest) > 0.01 ? normalize(rest) : axesOf(rotationAlong(axis)).right;
}

} // namespace

QGeometryRenderer* makeSquare() {
    return meshOf({{-1, -1, 0, 1}, {1, -1, 0, 1}, {1, 1, 0, 1}, {-1, 1, 0, 1}}, {0, 1, 2, 0, 2, 3});
}

QGeometryRenderer* makeCapsule() {
    constexpr int sides = 16;
    constexpr int ringsEnd = 5;
    std::vector<Quad> vertices;
    std::vector<quint16> indices;
    for (int ring = 0; ring < 2 * ringsEnd; ++ring) {
        const int end = ring / ringsEnd;
        const double latitude = 90.0 * (ring - end) / (ringsEnd - 1) - 90;
        for (int side = 0; side < sides; ++side) {
            vertices.push_back(quadOf(axesOf({.pitch = latitude, .yaw = 360.0 * side / sides}).forward, end));
            const int here = ring * sides + side;
            const int next = ring * sides + (side + 1) % sides;
            for (const int corner : {here, here - sides, next - sides, here, next - sides, next}) {
                if (ring > 0) {
                    indices.push_back(static_cast<quint16>(corner));
                }
            }
        }
    }
    return meshOf(vertices, indices);
}

QGeometryRenderer* makeCube() {
    std::vector<Quad> vertices;
    std::vector<quint16> indices;
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const double side = face % 2 == 0 ? 1 : -1;
        for (const int corner : {0, 2, 1, 0, 3, 2}) {
            indices.push_back(static_cast<quint16>(4 * face + corner));
        }
        for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
            Vec3 point;
            point[axis] = side;
            point[(axis + 1) % 3] = corner.x * side;
            point[(axis + 2) % 3] = corner.y;
            vertices.push_back(quadOf(point, axis));
        }
    }
    return meshOf(vertices, indices);
}

void repeatForEachLimb(QGeometryRenderer& mesh, Qt3DCore::QBuffer* limbs) {
    repeat(mesh, limbs, limbAttributes);
}

void repeatForEachWall(QGeometryRenderer& mesh, Qt3DCore::QBuffer* walls) {
    repeat(mesh, walls, wallAttributes);
}

Instances instancesOf(std::span<const Wall> walls) {
    std::vector<std::array<Quad, wallAttributes.size()>> boxes;
    for (const Wall& wall : walls) {
        boxes.push_back({quadOf(wall.center, toRadians(wrapDegrees(wall.yaw))), quadOf(wall.size / 2.0, 0)});
    }
    // One with no size, so that the buffer is never empty.
    boxes.emplace_back();
    return {bytesOf(boxes), static_cast<int>(boxes.size())};
}

Instances instancesOf(std::span<const Figure> figures) {
    std::vector<std::array<Quad, limbAttributes.size()>> limbs;
    for (const Figure& figure : figures) {
        for (const Limb& limb : figure.limbs) {
            const Vec3 axis = limb.to == limb.from ? Vec3(0, 0, 1) : normalize(limb.to - limb.from);
            const QColor colour = colourOf(figure, limb.surface);
            const double glow = limb.surface == Surface::Visor ? 0.6 : 0;
            limbs.push_back(
                {quadOf(limb.from, limb.fromRadius), quadOf(limb.to, limb.toRadius), quadOf(axis, figure.floor),
                 quadOf(squareTo(axis, limb.across), limb.breadth),
                 quadOf({colour.redF(), colour.greenF(), colour.blueF()}, figure.triangles.empty() ? glow : -1)});
        }
    }
    return {bytesOf(limbs), static_cast<int>(limbs.size())};
}

} // namespace twoshot
