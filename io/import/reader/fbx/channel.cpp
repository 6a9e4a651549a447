#include "io/import/reader/fbx/channel.h"

#include "core/model/posing.h"

namespace twoshot {

Vec3 FbxCurveGroup::valueAt(double time) const {
    Vec3 value = fixed;
    for (const int axis : {0, 1, 2}) {
        if (const std::optional<FbxCurve>& curve = curves[static_cast<std::size_t>(axis)]) {
            value[axis] = curve->valueAt(time);
        }
    }
    return value;
}

Vec3 FbxChannel::valueAt(double time) const {
    const auto raised = [](const Vec3& scale, double power) { return sign(scale) * pow(abs(scale), Vec3(power)); };
    Vec3 value = rest;
    for (const FbxLayer& layer : layers) {
        const Vec3 own = layer.values.valueAt(time);
        const double weight = std::clamp(layer.weight.valueAt(time).x / 100, 0.0, 1.0);
        if (layer.blend == FbxLayer::Blend::Override) {
            value = own;
        } else {
            const double kept = layer.blend == FbxLayer::Blend::Additive ? 1 : 1 - weight;
            value = layer.composes ? raised(value, kept) * raised(own, weight) : value * kept + own * weight;
        }
    }
    return value;
}

glm::dquat FbxChannel::rotationAt(double time, std::string_view order) const {
    // Layers that add number by number act on `angles`, and those that compose act on `turn`.
    const glm::dquat none(1, 0, 0, 0);
    Vec3 angles = rest;
    glm::dquat turn = none;
    for (const FbxLayer& layer : layers) {
        const Vec3 own = layer.values.valueAt(time);
        const double weight = std::clamp(layer.weight.valueAt(time).x / 100, 0.0, 1.0);
        const bool adds = layer.blend == FbxLayer::Blend::Additive;
        if (layer.blend == FbxLayer::Blend::Override) {
            angles = own;
            turn = none;
        } else if (!layer.composes) {
            angles = angles * (adds ? 1 : 1 - weight) + own * weight;
        } else if (adds) {
            turn = turn * slerp(none, rotationOfEuler(own, order), weight);
        } else {
            turn = slerp(rotationOfEuler(angles, order) * turn, rotationOfEuler(own, order), weight);
            angles = Vec3(0);
        }
    }
    return rotationOfEuler(angles, order) * turn;
}

std::vector<const FbxCurve*> FbxChannel::varyingCurves() const {
    std::vector<const FbxCurve*> found;
    for (const FbxLayer& layer : layers) {
        for (const FbxCurveGroup* group : {&layer.values, &layer.weight}) {
            for (const std::optional<FbxCurve>& curve : group->curves) {
                if (curve && curve->varies()) {
                    found.push_back(&*curve);
                }
            }
        }
    }
    return found;
}

} // namespace twoshot
