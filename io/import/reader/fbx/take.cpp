#include "io/import/reader/fbx/take.h"

#include <algorithm>
#include <span>

namespace twoshot {
namespace {

/// In ticks. It is inside out if there is no key.
Interval widenedByKeys(Interval range, const FbxObject& curveNode) {
    for (const FbxLink& curve : curveNode.sources) {
        if (const std::vector<double>& times = (*curve.object->record)["KeyTime"].array; !times.empty()) {
            range = {std::min(range.from, times.front()), std::max(range.to, times.back())};
        }
    }
    return range;
}

} // namespace

FbxTake::FbxTake(const FbxDocument& document, const FbxObject& stack) : m_ticksPerSecond(document.ticksPerSecond()) {
    Interval keyed{HUGE_VAL, -HUGE_VAL};
    for (const FbxObject* layer : stack.sourcesOf("AnimationLayer")) {
        m_baseLayer = m_baseLayer ? m_baseLayer : layer;
        if (layer->number("Mute") != 0) {
            continue;
        }
        for (const FbxObject* curveNode : layer->sourcesOf("AnimationCurveNode")) {
            keyed = widenedByKeys(keyed, *curveNode);
            for (const FbxLink& driven : curveNode->destinations) {
                if (!driven.property.empty()) {
                    m_drivers[driven.object].push_back({driven.property, curveNode, layer});
                }
            }
        }
    }
    if (keyed.from > keyed.to) {
        m_drivers.clear();
        return;
    }
    const Interval stated{stack.number("LocalStart"), stack.number("LocalStop")};
    const Interval ticks = stated.from < stated.to ? stated : keyed;
    m_times = {ticks.from / m_ticksPerSecond, ticks.to / m_ticksPerSecond};
}

FbxChannel FbxTake::channel(const FbxObject& object, std::string_view property, const Vec3& fallback) const {
    FbxChannel channel{object.vector(property, fallback)};
    const auto drivers = m_drivers.find(&object);
    for (const Driver& driver : drivers == m_drivers.end() ? std::span<const Driver>() : drivers->second) {
        if (driver.property == property) {
            channel.layers.push_back(layerOf(driver, channel.rest));
        }
    }
    return channel;
}

FbxCurveGroup FbxTake::groupOf(const FbxObject& curveNode, const Vec3& rest) const {
    // A lone number's component is named after its property, as in d|FocalLength.
    const auto axisOf = [](std::string_view component) {
        return component == "d|Z" ? 2 : static_cast<int>(component == "d|Y");
    };
    FbxCurveGroup group{rest};
    for (const FbxRecord& property : (*curveNode.record)["Properties70"].children) {
        if (const std::string_view component = property.field(0).text; component.starts_with("d|")) {
            group.fixed[axisOf(component)] = curveNode.number(component);
        }
    }
    for (const FbxLink& link : curveNode.sources) {
        if (link.object->kind() == "AnimationCurve" && !(*link.object->record)["KeyTime"].array.empty()) {
            group.curves[static_cast<std::size_t>(axisOf(link.property))].emplace(*link.object, m_ticksPerSecond);
        }
    }
    return group;
}

FbxLayer FbxTake::layerOf(const Driver& driver, const Vec3& rest) const {
    FbxLayer result{groupOf(*driver.curveNode, rest)};
    const FbxObject& layer = *driver.layer;
    if (&layer == m_baseLayer) {
        return result;
    }
    result.weight.fixed = layer.vector("Weight", result.weight.fixed);
    for (const FbxObject* curveNode : layer.sourcesOf("AnimationCurveNode", "Weight")) {
        result.weight = groupOf(*curveNode, result.weight.fixed);
    }
    result.blend = static_cast<FbxLayer::Blend>(layer.choice("BlendMode", 0, 2));
    result.composes = (driver.property == "Lcl Rotation" && layer.number("RotationAccumulationMode") == 0) ||
                      (driver.property == "Lcl Scaling" && layer.number("ScaleAccumulationMode") == 0);
    return result;
}

} // namespace twoshot
