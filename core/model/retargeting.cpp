#include "core/model/retargeting.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"

#include <algorithm>

namespace twoshot {
namespace {

glm::dquat rotationIn(const glm::dmat4& matrix) {
    return normalize(
        quat_cast(glm::dmat3(normalize(Vec3(matrix[0])), normalize(Vec3(matrix[1])), normalize(Vec3(matrix[2])))));
}

Vec3 nearestAxis(const Vec3& vector) {
    const Vec3 size = glm::abs(vector);
    const int axis = size.x > std::max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
    return glm::dmat3(vector[axis] < 0 ? -1 : 1)[axis];
}

/// The rotation that takes x as near to `across` as it can while it takes y to `up`.
glm::dquat frameOf(const Vec3& across, const Vec3& up) {
    const Vec3 third = cross(across, up);
    return length(third) > 0 ? quat_cast(glm::dmat3(normalize(cross(up, third)), normalize(up), normalize(third)))
                             : glm::dquat(1, 0, 0, 0);
}

glm::dquat shortestTurn(const Vec3& from, const Vec3& to) {
    return length(from) > 0 && length(to) > 0 ? glm::dquat(normalize(from), normalize(to)) : glm::dquat(1, 0, 0, 0);
}

/// Measures a human skeleton in one pose, in its file's space.
class HumanFigure {
public:
    HumanFigure(const StageModel& model, const HumanBones& bones, std::span<const glm::dmat4> matrices)
        : m_model(model), m_bones(bones), m_matrices(matrices) {}
    HumanFigure(const StageModel& model, const HumanBones& bones) : HumanFigure(model, bones, model.standing) {}

    const glm::dmat4& matrixOf(HumanBone bone) const { return m_matrices[m_bones[bone].value_or(0)]; }
    Vec3 at(HumanBone bone) const { return matrixOf(bone)[3]; }
    Vec3 middleOf(HumanBone left) const { return (at(left) + at(onTheRight(left))) / 2.0; }
    Vec3 across(HumanBone left) const { return at(onTheRight(left)) - at(left); }
    Vec3 trunk() const { return middleOf(HumanBone::LeftUpperArm) - middleOf(HumanBone::LeftThigh); }

    /// A file that states no unit, such as a BVH, states no axes either.
    Vec3 up() const { return m_model.model.statesUnit ? transpose(m_model.model.axes)[2] : nearestAxis(trunk()); }

    /// The axes of its file that it stands along and faces.
    glm::dquat stance() const {
        const Vec3 hips = across(HumanBone::LeftThigh);
        return frameOf(nearestAxis(hips - up() * dot(hips, up())), up());
    }

    /// From the hip to the ankle, or to the floor if it has no foot.
    double legLength() const {
        using enum HumanBone;
        const HumanBone knee = m_bones[LeftShin] ? LeftShin : LeftThigh;
        return m_bones[LeftFoot] ? distance(at(LeftThigh), at(knee)) + distance(at(knee), at(LeftFoot))
                                 : std::abs(dot(at(LeftThigh), up()));
    }

    double ankleHeight() const {
        // A BVH rests with its hips at the origin, so a usual ankle is assumed.
        constexpr double usualShareOfLeg = 0.09;
        const double height = m_bones[HumanBone::LeftFoot]
                                  ? std::min(dot(at(HumanBone::LeftFoot), up()), dot(at(HumanBone::RightFoot), up()))
                                  : 0;
        return height < 0 && !m_model.model.hasMesh() ? usualShareOfLeg * legLength() : height;
    }

private:
    const StageModel& m_model;
    const HumanBones& m_bones;
    std::span<const glm::dmat4> m_matrices;
};

HumanBone carrierOf(HumanBone bone) {
    using enum HumanBone;
    if (bone == LeftClavicle || bone == RightClavicle) {
        return Chest;
    }
    return bone == LeftThigh || bone == RightThigh || bone == Hips ? Hips
                                                                   : static_cast<HumanBone>(static_cast<int>(bone) - 1);
}

/// Whether it points at the next bone in every rig. Collar bones, necks and feet are each drawn differently.
bool isLongBone(HumanBone bone) {
    using enum HumanBone;
    constexpr std::array bones{LeftUpperArm, LeftForearm, LeftThigh, LeftShin};
    return std::ranges::any_of(bones, [bone](HumanBone left) { return bone == left || bone == onTheRight(left); });
}

/// The way that a long bone points. One that ends its limb points at the middle of the vertices that it carries.
Vec3 directionOf(const StageModel& model, const HumanBones& bones, HumanBone bone) {
    const HumanFigure figure(model, bones);
    if (const auto next = static_cast<HumanBone>(static_cast<int>(bone) + 1); bones[next]) {
        return figure.at(next) - figure.at(bone);
    }
    Vec3 sum(0);
    for (std::size_t i = 0; i < model.mesh.size(); ++i) {
        const bool isCarried = model.model.joints[model.model.vertices[i].joints[0]].node == bones[bone];
        sum += isCarried ? Vec3(model.mesh[i].position) - figure.at(bone) : Vec3(0);
    }
    return sum;
}

double boneLengthOf(const StageModel& model, std::uint32_t node) {
    return distance(model.standing[node][3], model.standing[model.model.nodes[node].parent.value_or(node)][3]);
}

/// Whether `count` is about four fifths of `all`, or more. A bone that was exported in mid pose may disagree.
bool isMost(std::ptrdiff_t count, std::size_t all) {
    return count > 0 && 5 * static_cast<std::size_t>(count + 1) > 4 * all;
}

} // namespace

Retargeter::Retargeter(const MappedSkeleton& source, const MappedSkeleton& target, double yaw)
    : m_source(source.model), m_target(target.model) {
    const HumanBones from = source.bones();
    const HumanBones to = target.bones();
    const bool areHuman = !from.firstMissing() && !to.firstMissing();
    const std::optional<double> commonRatio = source.matches.empty() ? pairByName() : std::nullopt;
    if (!m_isOneRig && !areHuman) {
        return;
    }
    const HumanFigure sourceFigure(*m_source, from);
    const HumanFigure targetFigure(*m_target, to);
    m_transfer = m_isOneRig ? glm::dmat4(transpose(m_target->model.axes) * m_source->model.axes)
                            : mat4_cast(targetFigure.stance() * inverse(sourceFigure.stance()));
    if (!m_isOneRig) {
        pairAsHumans(from, to);
    }
    const Vec3 up = areHuman ? targetFigure.up() : transpose(m_target->model.axes)[2];
    double ratio = commonRatio.value_or(m_source->model.unit / m_target->model.unit);
    double rise = 0;
    if (areHuman && !commonRatio && sourceFigure.legLength() > 0) {
        ratio = targetFigure.legLength() / sourceFigure.legLength();
        rise = targetFigure.ankleHeight() - ratio * sourceFigure.ankleHeight();
        joinAtHips(from, to);
    }
    m_transfer = glm::dmat4(mat3_cast(angleAxis(toRadians(-yaw), up)) * glm::dmat3(m_transfer) * ratio);
    m_transfer[3] = {up * rise, 1};
}

std::optional<double> Retargeter::pairByName() {
    std::vector<double> ratios;
    std::ptrdiff_t aligned = 0;
    for (const auto& [name, node] : m_target->bonesByName) {
        const auto partner = m_source->bonesByName.find(name);
        if (partner == m_source->bonesByName.end()) {
            continue;
        }
        m_pairs[node] = {.source = partner->second};
        if (const double length = boneLengthOf(*m_source, partner->second);
            length > 0 && boneLengthOf(*m_target, node) > 0) {
            constexpr double sameDirection = 0.95;
            ratios.push_back(boneLengthOf(*m_target, node) / length);
            aligned += dot(normalize(m_source->model.nodes[partner->second].rest.translation),
                           normalize(m_target->model.nodes[node].rest.translation)) > sameDirection
                           ? 1
                           : 0;
        }
    }
    // Different rigs share names, but not the axes of their bones.
    m_isOneRig = isMost(aligned, ratios.size()) &&
                 2 * m_pairs.size() >= std::min(m_source->bonesByName.size(), m_target->bonesByName.size());
    if (!m_isOneRig) {
        m_pairs.clear();
        return std::nullopt;
    }
    std::ranges::sort(ratios);
    const double median = ratios[ratios.size() / 2];
    const bool hasSameBuild =
        isMost(std::ranges::count_if(ratios, [median](double ratio) { return std::abs(ratio / median - 1) < 0.005; }),
               ratios.size());
    for (auto& [node, pair] : m_pairs) {
        const std::optional<std::uint32_t> parent = m_target->model.nodes[node].parent;
        pair.moves = hasSameBuild || !parent || !m_pairs.contains(*parent);
    }
    return hasSameBuild ? std::optional(median) : std::nullopt;
}

void Retargeter::pairAsHumans(const HumanBones& source, const HumanBones& target) {
    const HumanFigure from(*m_source, source);
    const HumanFigure to(*m_target, target);
    // What each of the target's bones must be turned by, to rest as the source's does.
    std::array<glm::dquat, humanBoneCount> alignments{};
    for (std::size_t i = 0; i < humanBoneCount; ++i) {
        const auto bone = static_cast<HumanBone>(i);
        glm::dquat& alignment = alignments[i];
        alignment = alignments[static_cast<std::size_t>(carrierOf(bone))];
        if (bone == HumanBone::Hips || bone == HumanBone::Chest) {
            const HumanBone limb = bone == HumanBone::Hips ? HumanBone::LeftThigh : HumanBone::LeftUpperArm;
            alignment = frameOf(from.across(limb), from.trunk()) * inverse(frameOf(to.across(limb), to.trunk()));
        }
        const HumanBones::Node sourceNode = source[bone];
        const HumanBones::Node targetNode = target[bone];
        if (!sourceNode || !targetNode) {
            continue;
        }
        if (isLongBone(bone)) {
            alignment =
                shortestTurn(alignment * directionOf(*m_target, target, bone), directionOf(*m_source, source, bone)) *
                alignment;
        }
        m_pairs[*targetNode] = {*sourceNode,
                                inverse(rotationIn(from.matrixOf(bone))) * alignment * rotationIn(to.matrixOf(bone))};
    }
}

/// Rigs put their hip bone at different heights, but the legs start at the same place.
void Retargeter::joinAtHips(const HumanBones& source, const HumanBones& target) {
    const HumanFigure from(*m_source, source);
    const HumanFigure to(*m_target, target);
    Pair& hips = m_pairs[target[HumanBone::Hips].value_or(0)];
    hips.source = source[HumanBone::Hips].value_or(0);
    hips.moves = true;
    hips.sourcePoint = inverse(from.matrixOf(HumanBone::Hips)) * glm::dvec4(from.middleOf(HumanBone::LeftThigh), 1);
    hips.targetPoint = inverse(rotationIn(to.matrixOf(HumanBone::Hips))) *
                       (to.middleOf(HumanBone::LeftThigh) - to.at(HumanBone::Hips));
}

SkeletonPose Retargeter::retarget(const SkeletonPose& sourcePose) const {
    const std::vector<glm::dmat4> sources = matricesOf(m_source->model, sourcePose, m_transfer);
    const std::vector<ModelNode>& nodes = m_target->model.nodes;
    SkeletonPose pose(nodes.size());
    std::vector<glm::dmat4> matrices(nodes.size());
    for (std::uint32_t i = 0; i < nodes.size(); ++i) {
        const ModelNode& node = nodes[i];
        const glm::dmat4 parent = node.parent ? matrices[*node.parent] : glm::dmat4(1);
        if (const auto found = m_pairs.find(i); found != m_pairs.end()) {
            const Pair& pair = found->second;
            const glm::dquat turn = rotationIn(sources[pair.source]) * pair.offset;
            const glm::dvec4 place =
                sources[pair.source] * glm::dvec4(pair.sourcePoint, 1) - glm::dvec4(turn * pair.targetPoint, 0);
            const NodePose own{pair.moves ? Vec3(inverse(parent) * place) : node.rest.translation,
                               inverse(rotationIn(parent)) * turn, node.rest.scale};
            // A bone that is scaled to nothing has no rotation.
            pose[i] = std::isfinite(length(own.translation) + length(own.rotation)) ? std::optional(own) : std::nullopt;
        }
        matrices[i] = parent * matrixOf(node, pose[i]);
    }
    return pose;
}

double headingAt(const StageModel& model, double time) {
    const Model& own = model.model;
    if (model.guessedBones.firstMissing() || own.clips.empty()) {
        return 0;
    }
    const std::vector<glm::dmat4> matrices =
        matricesOf(own, skeletonPoseAt(own, &own.clips.front(), own.clips.front().times.from + time), glm::dmat4(1));
    const Vec3 right = inverse(HumanFigure(model, model.guessedBones).stance()) *
                       HumanFigure(model, model.guessedBones, matrices).across(HumanBone::LeftThigh);
    return toDegrees(std::atan2(right.z, right.x));
}

} // namespace twoshot
