#include "io/import/reader/fbx/hierarchy.h"

#include "core/model/posing.h"

#include <algorithm>

namespace twoshot {
namespace {

using Inherits = FbxHierarchy::Inherits;

/// What a node's scale ever is, at rest or in any take.
struct ScaleHabits {
    bool isScaled = false;
    bool isUneven = false;
};

ScaleHabits scaleHabitsOf(const FbxObject& node, std::span<const FbxTake> takes) {
    ScaleHabits habits;
    const auto note = [&](const Vec3& scale) {
        constexpr double noise = 1e-5;
        habits.isScaled = habits.isScaled || distance(scale, Vec3(1)) > noise;
        habits.isUneven = habits.isUneven || distance(scale, Vec3(scale.x)) > noise * std::abs(scale.x);
    };
    note(node.vector("Lcl Scaling", Vec3(1)));
    for (const FbxTake& take : takes) {
        const FbxChannel scale = take.channel(node, "Lcl Scaling", Vec3(1));
        note(scale.valueAt(take.times().from));
        for (const FbxCurve* curve : scale.varyingCurves()) {
            std::ranges::for_each(curve->keys(), [&](const FbxCurve::Key& key) { note(scale.valueAt(key.time)); });
        }
    }
    return habits;
}

/// Where the parent is never scaled in the way that matters, the node may as well inherit everything.
FbxHierarchy::Inherits simplest(FbxHierarchy::Inherits inherits, const ScaleHabits& parent) {
    const bool matters = inherits == FbxHierarchy::Inherits::NoParentScale ? parent.isScaled : parent.isUneven;
    return matters ? inherits : FbxHierarchy::Inherits::Everything;
}

Vec3 reciprocalOf(const Vec3& scale) {
    constexpr double least = 1e-9;
    return glm::mix(1.0 / scale, Vec3(1), lessThan(abs(scale), Vec3(least)));
}

} // namespace

FbxHierarchy::FbxHierarchy(const FbxDocument& document, std::span<const FbxTake> takes) : m_nodes{{&document.root()}} {
    // Whether each node's scale has some of its ancestors' in it.
    std::vector<bool> carriesScale{false};
    for (std::size_t parent = 0; parent < m_nodes.size(); ++parent) {
        std::optional<ScaleHabits> habits;
        for (const FbxObject* child : m_nodes[parent].object->sourcesOf("Model")) {
            const auto [place, isNew] = m_places.emplace(child, m_nodes.size());
            m_nodes[parent].children.push_back(place->second);
            if (!isNew) {
                continue;
            }
            auto inherits = static_cast<Inherits>(child->choice("InheritType", 1, 2));
            if (inherits != Inherits::Everything && !carriesScale[parent]) {
                habits = habits ? habits : scaleHabitsOf(*m_nodes[parent].object, takes);
                inherits = simplest(inherits, *habits);
            }
            carriesScale.push_back(inherits == Inherits::ScaleAlongOwnAxes ||
                                   (inherits == Inherits::NoParentScale && carriesScale[parent]));
            m_nodes.push_back(
                {child, parent, {}, m_nodes.back().index + (inherits == Inherits::Everything ? 1 : 2), inherits});
        }
    }
}

std::optional<std::uint32_t> FbxHierarchy::indexOf(const FbxObject* object) const {
    const auto found = m_places.find(object);
    return found == m_places.end() ? std::nullopt : std::optional(m_nodes[found->second].index);
}

std::vector<ModelNode> FbxHierarchy::modelNodes() const {
    std::vector<ModelNode> result{{"RootNode"}};
    const auto add = [&](std::string name, std::uint32_t parent, const NodePose& pose) {
        result.push_back({std::move(name), parent, matrixOf(pose), pose});
    };
    for (const Node& node : std::span(m_nodes).subspan(1)) {
        const FbxNodeMotion rest(*this, node, {});
        if (node.undoesScale()) {
            add("", m_nodes[node.parent].index, rest.extraPoseAt(0));
        }
        add(node.object->name(), node.undoesScale() ? node.index - 1 : m_nodes[node.parent].index, rest.poseAt(0));
    }
    return result;
}

FbxNodeMotion::FbxNodeMotion(const FbxHierarchy& hierarchy, const FbxHierarchy::Node& node, const FbxTake& take)
    : m_transform(*node.object, take), m_inherits(node.inherits) {
    for (const FbxHierarchy::Node* link = &node; link->undoesScale();) {
        link = &hierarchy.nodes()[link->parent];
        m_scalesAbove.emplace_back(take.channel(*link->object, "Lcl Scaling", Vec3(1)), link->inherits);
    }
    std::ranges::reverse(m_scalesAbove);
}

std::vector<const FbxChannel*> FbxNodeMotion::channels() const {
    std::vector<const FbxChannel*> all = m_transform.channels();
    for (const auto& [scale, inherits] : m_scalesAbove) {
        all.push_back(&scale);
    }
    return all;
}

std::pair<Vec3, Vec3> FbxNodeMotion::parentScaleAt(double time) const {
    Vec3 whole(1);
    Vec3 fromAbove(1);
    for (const auto& [scale, inherits] : m_scalesAbove) {
        fromAbove = inherits == Inherits::ScaleAlongOwnAxes ? whole : fromAbove;
        whole = fromAbove * scale.valueAt(time);
    }
    return {whole, fromAbove};
}

NodePose FbxNodeMotion::poseAt(double time) const {
    NodePose pose = m_transform.poseAt(time);
    const auto [whole, fromAbove] = parentScaleAt(time);
    pose.translation *= whole;
    pose.scale *= m_inherits == Inherits::ScaleAlongOwnAxes ? whole : fromAbove;
    return pose;
}

NodePose FbxNodeMotion::extraPoseAt(double time) const {
    return {.scale = reciprocalOf(parentScaleAt(time).first)};
}

} // namespace twoshot
