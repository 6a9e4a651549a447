#pragma once

#include "core/base/curve.h"
#include "io/import/reader/fbx/channel.h"

namespace twoshot {

/// One of a file's takes, which FBX calls an animation stack.
class FbxTake {
public:
    /// A take that moves nothing, and so gives each property at rest.
    FbxTake() = default;
    FbxTake(const FbxDocument& document, const FbxObject& stack);

    /// In seconds. If the file gives none, it is the range of the keys.
    const Interval& times() const { return m_times; }
    bool animates(const FbxObject& object) const { return m_drivers.contains(&object); }
    FbxChannel channel(const FbxObject& object, std::string_view property, const Vec3& fallback = Vec3(0)) const;

private:
    struct Driver {
        std::string_view property;
        const FbxObject* curveNode;
        const FbxObject* layer;
    };

    FbxCurveGroup groupOf(const FbxObject& curveNode, const Vec3& rest) const;
    FbxLayer layerOf(const Driver& driver, const Vec3& rest) const;

    double m_ticksPerSecond = 1;
    Interval m_times;
    const FbxObject* m_baseLayer = nullptr;
    std::map<const FbxObject*, std::vector<Driver>> m_drivers;
};

} // namespace twoshot
