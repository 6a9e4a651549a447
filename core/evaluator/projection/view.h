#pragma once

#include "core/assets/rig.h"
#include "core/base/space.h"

#include <optional>

namespace twoshot {

constexpr double nearPlane = 10;

/// A camera's position, rotation and real horizontal field of view.
struct Pose {
    Vec3 position{0};
    Rotation rotation = {};
    double fieldOfView = 90;

    bool operator==(const Pose&) const = default;
};

/// The horizontal angle that an authored field of view has on a screen of `aspect`.
double realFieldOfView(double authored, AspectPolicy policy, double aspect);

/// The inverse of realFieldOfView.
double authoredFieldOfView(double real, AspectPolicy policy, double aspect);

double verticalFieldOfView(double horizontal, double aspect);

/// The perspective projection between camera space, where x is ahead, y right and z up, and the screen.
class Lens {
public:
    Lens(double fieldOfView, double aspect);

    /// The width and height of the picture at a depth of 1.
    Vec2 frustumSize() const { return m_frustumSize; }

    /// The point at a depth of 1 that is seen on `spot`.
    Vec3 rayThrough(const Spot& spot) const { return {1, spot * m_frustumSize}; }

    /// Empty for a point that is not ahead of the camera.
    std::optional<Spot> spotOf(const Vec3& local) const {
        constexpr double minDepth = 1e-6;
        return local.x > minDepth ? std::optional(Spot(local.y, local.z) / (m_frustumSize * local.x)) : std::nullopt;
    }

private:
    Vec2 m_frustumSize;
};

/// A camera's projection between world space and the screen.
class View {
public:
    View() = default;
    View(const Pose& pose, double aspect);

    // These reuse the view's own axes and lens when they match, since trigonometry is much of a frame's cost.
    Axes axesFor(const Rotation& rotation) const { return rotation == m_rotation ? m_axes : axesOf(rotation); }
    Lens lensFor(double fieldOfView, double aspect) const {
        return fieldOfView == m_fieldOfView && aspect == m_aspect ? m_lens : Lens(fieldOfView, aspect);
    }
    void moveTo(const Pose& pose, double aspect) {
        m_eye = pose.position;
        if (pose.rotation != m_rotation) {
            m_axes = axesOf(m_rotation = pose.rotation);
        }
        m_lens = lensFor(pose.fieldOfView, aspect);
        m_fieldOfView = pose.fieldOfView;
        m_aspect = aspect;
    }

    const Vec3& eye() const { return m_eye; }
    const Axes& axes() const { return m_axes; }
    const Lens& lens() const { return m_lens; }

    double depthOf(const Vec3& point) const { return dot(point - m_eye, m_axes.forward); }
    std::optional<Spot> spotOf(const Vec3& point) const { return m_lens.spotOf(m_axes.toLocal(point - m_eye)); }
    Vec3 pointAt(const Spot& spot, double depth) const {
        return m_eye + m_axes.toWorld(m_lens.rayThrough(spot)) * depth;
    }

    /// The ends of the part of a line that lies beyond the near plane.
    std::optional<std::pair<Spot, Spot>> spotsOfLine(Vec3 from, Vec3 to) const;

    /// The point of the horizon nearest to the middle of the picture, and the way down from it in square pixels.
    std::pair<Spot, Vec2> horizon() const;

    /// The fraction of the screen's width that `length` covers at `depth`.
    double widthOf(double length, double depth) const { return length / (depth * m_lens.frustumSize().x); }

private:
    Vec3 m_eye{0};
    Rotation m_rotation;
    double m_fieldOfView = Pose{}.fieldOfView;
    double m_aspect = wideAspect;
    Axes m_axes = axesOf(m_rotation);
    Lens m_lens{m_fieldOfView, m_aspect};
};

} // namespace twoshot
