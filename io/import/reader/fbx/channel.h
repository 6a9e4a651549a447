#pragma once

#include "io/import/reader/fbx/key_curve.h"

#include <glm/gtc/quaternion.hpp>

namespace twoshot {

/// Up to three curves that drive one property, with the values of the components that have none.
struct FbxCurveGroup {
    Vec3 fixed{0};
    std::array<std::optional<FbxCurve>, 3> curves = {};

    Vec3 valueAt(double time) const;
};

/// One animation layer's part in a property.
struct FbxLayer {
    enum class Blend : std::uint8_t { Additive, Override, Mixed };

    FbxCurveGroup values = {};
    /// In percent, in x.
    FbxCurveGroup weight = {Vec3(100)};
    Blend blend = Blend::Override;
    /// Whether it composes with the layers below as a rotation or a scale does, and not number by number.
    bool composes = false;
};

/// A property over the time of one take. A single number is in x.
struct FbxChannel {
    Vec3 rest{0};
    /// From the lowest.
    std::vector<FbxLayer> layers = {};

    Vec3 valueAt(double time) const;
    glm::dquat rotationAt(double time, std::string_view order) const;

    bool isKeyed() const { return !layers.empty(); }
    /// The curves that change it.
    std::vector<const FbxCurve*> varyingCurves() const;
    bool varies() const { return !varyingCurves().empty(); }
};

} // namespace twoshot
