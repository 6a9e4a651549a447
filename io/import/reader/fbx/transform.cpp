#include "io/import/reader/fbx/transform.h"

#include "core/model/posing.h"

namespace twoshot {

FbxTransform::FbxTransform(const FbxObject& node, const FbxTake& take)
    : m_translation(take.channel(node, "Lcl Translation")), m_rotation(take.channel(node, "Lcl Rotation")),
      m_scale(take.channel(node, "Lcl Scaling", Vec3(1))), m_rotationOffset(take.channel(node, "RotationOffset")),
      m_rotationPivot(take.channel(node, "RotationPivot")), m_scaleOffset(take.channel(node, "ScalingOffset")),
      m_scalePivot(take.channel(node, "ScalingPivot")) {
    if (node.number("RotationActive", 1) != 0 && node.number("RotationSpaceForLimitOnly") == 0) {
        constexpr std::array orders{"XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX"};
        m_order = orders[node.choice("RotationOrder", 0, orders.size() - 1)];
        m_preRotation = take.channel(node, "PreRotation");
        m_postRotation = take.channel(node, "PostRotation");
    }
}

NodePose FbxTransform::poseAt(double time) const {
    const glm::dquat rotation = m_preRotation.rotationAt(time, "XYZ") * m_rotation.rotationAt(time, m_order) *
                                conjugate(m_postRotation.rotationAt(time, "XYZ"));
    const Vec3 scale = m_scale.valueAt(time);
    const Vec3 pivot = m_rotationPivot.valueAt(time);
    const Vec3 scaledOrigin = m_scaleOffset.valueAt(time) + m_scalePivot.valueAt(time) * (1.0 - scale);
    return {m_translation.valueAt(time) + m_rotationOffset.valueAt(time) + pivot + rotation * (scaledOrigin - pivot),
            rotation, scale};
}

std::vector<const FbxChannel*> FbxTransform::channels() const {
    return {&m_translation, &m_rotation,   &m_scale,       &m_rotationOffset, &m_rotationPivot,
            &m_scaleOffset, &m_scalePivot, &m_preRotation, &m_postRotation};
}

glm::dmat4 geometricMatrixOf(const FbxObject& node) {
    return matrixOf({node.vector("GeometricTranslation"), rotationOfEuler(node.vector("GeometricRotation"), "XYZ"),
                     node.vector("GeometricScaling", Vec3(1))});
}

} // namespace twoshot
