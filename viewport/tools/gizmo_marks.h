#pragma once

#include "core/editing/stage/gizmo.h"
#include "viewport/render/drawing.h"

namespace twoshot {

// What the tools of the Stage view share: a gizmo's arrows and rings, and how near the pointer is to things.

/// In pixels.
constexpr double grabReach = 7;

inline bool isArrow(GizmoAxis grip) {
    return grip <= GizmoAxis::MoveZ;
}

View viewOf(const Pane& pane);
std::optional<QPointF> pointOf(const Pane& pane, const Vec3& point);

/// The distance from a point to a line segment. Infinite if either end is missing.
double distanceTo(const QPointF& point, const std::optional<QPointF>& from, const std::optional<QPointF>& to);

/// At the same size on any pane.
std::vector<GizmoPart> gizmoOn(const Pane& pane, const Pose& pose);
void drawGizmo(QPainter& painter, const Pane& pane, const std::vector<GizmoPart>& parts, std::optional<GizmoAxis> lit);

} // namespace twoshot
