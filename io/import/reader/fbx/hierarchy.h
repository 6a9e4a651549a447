#pragma once

#include "io/import/reader/fbx/transform.h"

namespace twoshot {

/// A file's nodes, each after its parent.
///
/// A Maya joint may ignore its parent's scale, and other nodes may take it along their own axes. A model's node can do
/// neither, so such a one is put under an extra node that undoes the parent's scale.
class FbxHierarchy {
public:
    enum class Inherits : std::uint8_t { ScaleAlongOwnAxes, Everything, NoParentScale };

    struct Node {
        const FbxObject* object = nullptr;
        std::size_t parent = 0;
        std::vector<std::size_t> children = {};
        /// Its place among the model's nodes. The extra node, if it has one, is the one before.
        std::uint32_t index = 0;
        /// `Everything` wherever the file's choice makes no difference.
        Inherits inherits = Inherits::Everything;

        bool undoesScale() const { return inherits != Inherits::Everything; }
    };

    FbxHierarchy(const FbxDocument& document, std::span<const FbxTake> takes);

    /// The first is the root.
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// Its place among the model's nodes.
    std::optional<std::uint32_t> indexOf(const FbxObject* object) const;
    /// The model's nodes, at rest.
    std::vector<ModelNode> modelNodes() const;

private:
    std::vector<Node> m_nodes;
    std::map<const FbxObject*, std::size_t> m_places;
};

/// The poses of one node, and of its extra node, over one take.
class FbxNodeMotion {
public:
    FbxNodeMotion(const FbxHierarchy& hierarchy, const FbxHierarchy::Node& node, const FbxTake& take);

    /// All that it depends on.
    std::vector<const FbxChannel*> channels() const;
    NodePose poseAt(double time) const;
    NodePose extraPoseAt(double time) const;

private:
    /// The scale that the parent's model node has, and how much of it came from further up.
    std::pair<Vec3, Vec3> parentScaleAt(double time) const;

    FbxTransform m_transform;
    FbxHierarchy::Inherits m_inherits;
    /// The ancestors whose scale it must know, from the topmost.
    std::vector<std::pair<FbxChannel, FbxHierarchy::Inherits>> m_scalesAbove;
};

} // namespace twoshot
