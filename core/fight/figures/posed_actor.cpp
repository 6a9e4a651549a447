#include "core/fight/figures/posed_actor.h"

#include "core/base/easing.h"
#include "core/fight/replay/paths.h"

#include <algorithm>

namespace twoshot {
namespace {

/// A capsule from each bone to its parent. Those that only lead up from the ground are left out.
std::vector<Limb> limbsOf(const Model& model, const std::vector<glm::dmat4>& matrices, double height) {
    std::vector<bool> isPartOfBody(model.nodes.size(), !model.hasMesh());
    for (const Joint& joint : model.joints) {
        isPartOfBody[joint.node] = true;
    }
    std::vector<Limb> limbs;
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        if (const std::optional<std::uint32_t>& parent = model.nodes[i].parent;
            parent && isPartOfBody[i] && isPartOfBody[*parent]) {
            const Vec3 from = matrices[*parent][3];
            const Vec3 to = matrices[i][3];
            const double radius = std::clamp(distance(from, to) * 0.4, height * 0.012, height * 0.032);
            limbs.push_back({from, to, radius, radius * 0.8});
        }
    }
    if (limbs.empty()) {
        limbs.push_back({{0, 0, height * 0.12}, {0, 0, height * 0.88}, height * 0.12, height * 0.12});
    }
    return limbs;
}

} // namespace

std::optional<Vec3> PosedActor::offsetOf(std::string_view bone) const {
    const std::optional<Vec3> point = pointOf(bone);
    return point ? std::optional(*point - shift()) : std::nullopt;
}

Vec3 PosedActor::shift() const {
    return m_actor->frameBone.empty() ? Vec3(0) : pointOf(m_actor->frameBone).value_or(Vec3(0)) * Vec3(1, 1, 0);
}

std::optional<Vec3> PosedActor::pointOf(std::string_view bone) const {
    if (const std::shared_ptr<const StageModel> model = appearance().model()) {
        const std::optional<std::size_t> index = boneIndex(model->model, bone);
        return index ? std::optional<Vec3>(pose().matrices[*index][3]) : std::nullopt;
    }
    const GroundPose groundPose = groundPoseAt(*m_actor, m_time);
    const std::optional<Vec3> point =
        mannequinBoneIn(mannequinAt(*m_actor, m_time, groundPose.position.z, pose()), bone);
    return point ? std::optional(axesOf({.yaw = groundPose.yaw}).toLocal(*point - groundPose.position)) : std::nullopt;
}

bool PosedActor::holds(const Vec3& point, double margin) const {
    const double thinnest = 0.1 * m_actor->height;
    const GroundPose groundPose = groundPoseAt(*m_actor, m_time);
    const std::shared_ptr<const StageModel> model = appearance().model();
    if (!model) {
        return std::ranges::any_of(mannequinAt(*m_actor, m_time, groundPose.position.z, pose()), [&](const Limb& limb) {
            const Vec3 along = limb.to - limb.from;
            const double fraction = fractionOf(dot(point - limb.from, along), dot(along, along));
            const double radius = lerp(limb.fromRadius, limb.toRadius, fraction);
            return 2 * radius >= thinnest && distance(point, limb.from + along * fraction) < radius + margin;
        });
    }
    const Vec3 local = axesOf({.yaw = groundPose.yaw}).toLocal(point - groundPose.position);
    const PartUses parts = appearance().parts();
    return std::ranges::any_of(model->bulks, [&](const Bulk& bulk) {
        return parts[bulk.part].isDrawn && twoshot::holds(bulk, model->model, pose().matrices, local, margin, thinnest);
    });
}

Figure PosedActor::figure(double floor) const {
    const bool isPlayer = m_actor->id == playerId;
    const std::shared_ptr<const StageModel> model = appearance().model();
    if (!model) {
        return {isPlayer, mannequinAt(*m_actor, m_time, floor, pose()), floor};
    }
    const GroundPose groundPose = groundPoseAt(*m_actor, m_time);
    const Axes facing = axesOf({.yaw = groundPose.yaw});
    const glm::dmat4 toWorld({facing.forward, 0}, {facing.right, 0}, {facing.up, 0}, {groundPose.position, 1});

    Figure figure{isPlayer, limbsOf(model->model, pose().matrices, m_actor->height), floor, model};
    for (Limb& limb : figure.limbs) {
        limb.from = toWorld * glm::dvec4(limb.from, 1);
        limb.to = toWorld * glm::dvec4(limb.to, 1);
    }
    std::vector<glm::dmat4> inWorld = pose().matrices;
    for (glm::dmat4& matrix : inWorld) {
        matrix = toWorld * matrix;
    }
    figure.skin = skinned(model->model, inWorld);
    figure.triangles = drawnIndices(model->model, appearance().parts());
    return figure;
}

const MixedPose& PosedActor::pose() const {
    return m_pose ? *m_pose : m_pose.emplace(mixedPoseAt(*m_actor, appearance(), m_time));
}

} // namespace twoshot
