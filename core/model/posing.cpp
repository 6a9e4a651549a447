#include "core/model/posing.h"

#include "core/base/angles.h"

namespace twoshot {

namespace {

glm::dquat quaternionOf(const glm::dvec4& value) {
    return normalize(glm::dquat(value.w, value.x, value.y, value.z));
}

void apply(const ModelTrack& track, double time, NodePose& pose) {
    const glm::dvec4 value = valueAt(track, time);
    if (track.property == Animated::Rotation) {
        pose.rotation = quaternionOf(value);
    } else {
        (track.property == Animated::Scale ? pose.scale : pose.translation) = Vec3(value);
    }
}

} // namespace

glm::dquat rotationOfEuler(const Vec3& degrees, std::string_view order) {
    glm::dquat turn(1, 0, 0, 0);
    for (const char letter : order) {
        const int axis = letter - 'X';
        turn = glm::angleAxis(toRadians(degrees[axis]), glm::dmat3(1)[axis]) * turn;
    }
    return turn;
}

glm::dmat4 matrixOf(const NodePose& pose) {
    const glm::dmat3 turn = mat3_cast(pose.rotation);
    return {
        {turn[0] * pose.scale.x, 0}, {turn[1] * pose.scale.y, 0}, {turn[2] * pose.scale.z, 0}, {pose.translation, 1}};
}

NodePose nodePoseOf(const glm::dmat4& matrix) {
    glm::dmat3 turn(matrix);
    const Vec3 scale = Vec3(length(turn[0]), length(turn[1]), length(turn[2])) * (determinant(turn) < 0 ? -1.0 : 1.0);
    for (const int axis : {0, 1, 2}) {
        turn[axis] = scale[axis] != 0 ? turn[axis] / scale[axis] : glm::dmat3(1)[axis];
    }
    return {matrix[3], normalize(quat_cast(turn)), scale};
}

glm::dmat4 matrixOf(const ModelNode& node, const std::optional<NodePose>& pose) {
    return pose ? matrixOf(*pose) : node.matrix;
}

glm::dvec4 valueAt(const ModelTrack& track, double time) {
    // Files keep their times as 32-bit floats, so a step that is meant to fall on a frame may lie just after it.
    const double slack = track.stepping == Stepping::Step ? 1e-4 : 0;
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(track.times, time + slack) - track.times.begin());
    const std::size_t from = next == 0 ? 0 : next - 1;
    const std::size_t to = track.stepping == Stepping::Step ? from : std::min(next, track.times.size() - 1);
    const double span = track.times[to] - track.times[from];
    const double fraction = span > 0 ? (time - track.times[from]) / span : 0;
    const std::vector<glm::dvec4>& values = track.values;
    if (track.stepping == Stepping::Cubic) {
        return lerp(values[3 * from + 1], values[3 * to + 1], smoothstep(fraction)) +
               (values[3 * from + 2] * (1 - fraction) - values[3 * to] * fraction) * (span * fraction * (1 - fraction));
    }
    if (track.property != Animated::Rotation) {
        return lerp(values[from], values[to], fraction);
    }
    const glm::dquat turn = slerp(quaternionOf(values[from]), quaternionOf(values[to]), fraction);
    return {turn.x, turn.y, turn.z, turn.w};
}

SkeletonPose skeletonPoseAt(const Model& model, const ModelClip* clip, double time) {
    SkeletonPose skeletonPose(model.nodes.size());
    for (const ModelTrack& track : clip ? std::span(clip->tracks) : std::span<const ModelTrack>()) {
        if (track.isOfNode()) {
            NodePose pose = skeletonPose[track.node].value_or(model.nodes[track.node].rest);
            apply(track, time, pose);
            skeletonPose[track.node] = pose;
        }
    }
    return skeletonPose;
}

void blendTowards(SkeletonPose& skeletonPose, const SkeletonPose& goal, double fraction, const Model& model) {
    for (std::size_t i = 0; i < skeletonPose.size(); ++i) {
        if (skeletonPose[i] || goal[i]) {
            const NodePose from = skeletonPose[i].value_or(model.nodes[i].rest);
            const NodePose to = goal[i].value_or(model.nodes[i].rest);
            skeletonPose[i] = {lerp(from.translation, to.translation, fraction),
                               slerp(from.rotation, to.rotation, fraction), lerp(from.scale, to.scale, fraction)};
        }
    }
}

std::vector<glm::dmat4> matricesOf(const Model& model, const SkeletonPose& skeletonPose, const glm::dmat4& placement) {
    std::vector<glm::dmat4> matrices(model.nodes.size());
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        const ModelNode& node = model.nodes[i];
        matrices[i] = (node.parent ? matrices[*node.parent] : placement) * matrixOf(node, skeletonPose[i]);
    }
    return matrices;
}

glm::dmat4 matrixAt(const Model& model, std::span<const ModelClip> clips, double time, std::size_t node) {
    glm::dmat4 matrix(1);
    for (std::optional<std::size_t> link = node; link; link = model.nodes[*link].parent) {
        const ModelNode& own = model.nodes[*link];
        std::optional<NodePose> pose;
        for (const ModelClip& clip : clips) {
            for (const ModelTrack& track : clip.tracks) {
                if (track.node == link && track.isOfNode()) {
                    apply(track, time, pose ? *pose : pose.emplace(own.rest));
                }
            }
        }
        matrix = matrixOf(own, pose) * matrix;
    }
    return matrix;
}

glm::dmat4 placementOf(const Model& model, const ModelFile& file) {
    const Axes turn = axesOf({.yaw = file.yaw});
    const glm::dmat3 axes = std::array{model.axes, fromYUp, fromZUp}[static_cast<std::size_t>(file.up)];
    glm::dmat4 placement(glm::dmat3(turn.forward, turn.right, turn.up) * axes * (model.unit * file.scale));
    placement[3] = {file.position, 1};
    return placement;
}

std::vector<MeshVertex> skinned(const Model& model, const std::vector<glm::dmat4>& matrices) {
    std::vector<glm::mat4> carriers;
    carriers.reserve(model.joints.size());
    for (const Joint& joint : model.joints) {
        carriers.emplace_back(matrices[joint.node] * joint.offset);
    }
    std::vector<MeshVertex> mesh;
    mesh.reserve(model.vertices.size());
    for (const ModelVertex& vertex : model.vertices) {
        MeshVertex& placed = mesh.emplace_back(MeshVertex{glm::vec3(0), glm::vec3(0), vertex.paint});
        for (std::size_t i = 0; i < vertex.joints.size() && vertex.weights[i] > 0; ++i) {
            const glm::mat4& carrier = carriers[vertex.joints[i]];
            placed.position += glm::vec3(carrier * glm::vec4(vertex.position, 1)) * vertex.weights[i];
            placed.normal += glm::vec3(carrier * glm::vec4(vertex.normal, 0)) * vertex.weights[i];
        }
    }
    return mesh;
}

Bounds transformed(const Bounds& bounds, const glm::dmat4& matrix) {
    Bounds result;
    for (int corner = 0; corner < 8 && bounds.low.x <= bounds.high.x; ++corner) {
        result.include(matrix *
                       glm::dvec4(bounds.low + bounds.size() * Vec3(corner & 1, corner >> 1 & 1, corner >> 2 & 1), 1));
    }
    return result;
}

} // namespace twoshot
