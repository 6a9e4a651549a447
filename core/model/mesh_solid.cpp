#include "core/model/mesh_solid.h"

#include "core/base/easing.h"

namespace twoshot {

namespace {

/// Keeps the first hit. Of those that touch from the start, it keeps the deepest.
class FirstHit final : public TriangleTree::Visitor {
public:
    FirstHit(const Vec3& from, const Vec3& to, double radius, std::span<const std::uint32_t> parts,
             const PartUses& uses)
        : m_from(from), m_to(to), m_radius(radius), m_parts(parts), m_uses(uses) {}

    const std::optional<Hit>& hit() const { return m_hit; }

    double fraction() const { return m_hit ? m_hit->fraction : 1; }
    double limit() const override {
        return m_hit ? fractionOf(m_hit->fraction - m_stretch.from, m_stretch.to - m_stretch.from) : 1;
    }

    /// Asks the tree about a part of the way, in fractions of the whole.
    void search(const TriangleTree& tree, const Interval& stretch) {
        m_stretch = stretch;
        tree.visitAlong(lerp(m_from, m_to, stretch.from), lerp(m_from, m_to, stretch.to), m_radius, *this);
    }

    void visit(const Triangle& corners, std::size_t index) override {
        if (!m_uses[m_parts[index]].isSolid || isOutOfReach(corners)) {
            return;
        }
        if (const std::optional<Hit> hit = sweepTriangle(corners, m_from, m_to, m_radius)) {
            const double order =
                hit->fraction > 0 ? hit->fraction : distance(m_from, nearestPointOn(corners, m_from)) - m_radius;
            if (order < m_order) {
                m_order = order;
                m_hit = hit;
            }
        }
    }

private:
    /// Most triangles that the tree offers are small, and beside the way or beyond the first hit so far.
    bool isOutOfReach(const Triangle& corners) const {
        const auto squared = [](const Vec3& vector) { return dot(vector, vector); };
        const Vec3 middle = (corners[0] + corners[1] + corners[2]) * (1.0 / 3);
        const double size = std::sqrt(
            std::max({squared(corners[0] - middle), squared(corners[1] - middle), squared(corners[2] - middle)}));
        const Vec3 travel = m_to - m_from;
        const double along = std::min(fractionOf(dot(middle - m_from, travel), squared(travel)), fraction());
        const double reach = (size + m_radius) * 1.001;
        return squared(m_from + travel * along - middle) > reach * reach;
    }

    Vec3 m_from;
    Vec3 m_to;
    double m_radius;
    std::span<const std::uint32_t> m_parts;
    const PartUses& m_uses;
    Interval m_stretch = {};
    double m_order = HUGE_VAL;
    std::optional<Hit> m_hit;
};

} // namespace

std::optional<Hit> MeshSolid::sweep(const Vec3& from, const Vec3& to, double radius, const PartUses& uses) const {
    FirstHit first(from, to, radius, m_parts, uses);
    const double whole = distance(from, to);
    const double cell = m_grid.cellSize();
    const auto roomAt = [&](double along) {
        return m_grid.clearanceAt(lerp(from, to, fractionOf(along, whole))) - radius;
    };
    // A step must not be lost in rounding, however long the way.
    const double least = std::max(cell / 2, whole * 1e-9);
    for (double along = 0; along <= whole * first.fraction() && std::isfinite(whole);) {
        if (const double room = roomAt(along); room >= least) {
            along += room;
            continue;
        }
        const double start = along;
        do {
            along += 2 * least;
        } while (along < whole && along < start + 8 * least + 4 * radius && roomAt(along) < least);
        first.search(m_tree, {fractionOf(start, whole), fractionOf(along, whole)});
    }
    return first.hit();
}

std::shared_ptr<const MeshSolid> solidOf(const Model& model, std::span<const MeshVertex> mesh) {
    std::vector<int> indices;
    std::vector<std::uint32_t> parts;
    for (std::size_t i = 0; i < model.indices.size(); i += 3) {
        const std::span corners = std::span(model.indices).subspan(i, 3);
        const auto at = [&](std::size_t corner) { return Vec3(mesh[corners[corner]].position); };
        if (const double area = length(cross(at(1) - at(0), at(2) - at(0)));
            area > 0 && std::isfinite(area) && !model.vertices[corners[0]].isSkinned) {
            indices.insert(indices.end(), corners.begin(), corners.end());
            parts.push_back(model.vertices[corners[0]].part);
        }
    }
    if (indices.empty()) {
        return nullptr;
    }
    std::vector<float> points;
    points.reserve(3 * mesh.size());
    for (const MeshVertex& vertex : mesh) {
        points.insert(points.end(), {vertex.position.x, vertex.position.y, vertex.position.z});
    }
    return std::make_shared<MeshSolid>(std::move(points), std::move(indices), std::move(parts));
}

} // namespace twoshot
