#pragma once

#include "core/model/model.h"
#include "io/import/reader/fbx/take.h"

namespace twoshot {

/// A node's place in its parent over one take. FBX builds that from nine properties.
class FbxTransform {
public:
    FbxTransform(const FbxObject& node, const FbxTake& take);

    NodePose poseAt(double time) const;
    const FbxChannel& scale() const { return m_scale; }
    std::vector<const FbxChannel*> channels() const;

private:
    FbxChannel m_translation;
    FbxChannel m_rotation;
    FbxChannel m_scale;
    FbxChannel m_rotationOffset;
    FbxChannel m_rotationPivot;
    FbxChannel m_scaleOffset;
    FbxChannel m_scalePivot;
    FbxChannel m_preRotation;
    FbxChannel m_postRotation;
    std::string_view m_order = "XYZ";
};

/// What moves a node's mesh, and not its children.
glm::dmat4 geometricMatrixOf(const FbxObject& node);

} // namespace twoshot
