#pragma once

#include "core/model/posing.h"

namespace twoshot {

/// The box round the vertices of one part that one joint carries most, in the space that they are given in.
struct Bulk {
    std::uint32_t joint = 0;
    std::uint32_t part = 0;
    Bounds bounds = {};
};

std::vector<Bulk> bulksOf(const Model& model);

/// Whether a point is within `margin` of the rounded inside of a bulk that is at least `thinnest` thick, such as a head
/// and not a blade. `matrices` are the nodes', in the point's space.
bool holds(const Bulk& bulk, const Model& model, std::span<const glm::dmat4> matrices, const Vec3& point, double margin,
           double thinnest);

} // namespace twoshot
