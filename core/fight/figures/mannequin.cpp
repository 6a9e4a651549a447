#include "core/fight/figures/mannequin.h"

#include "core/fight/figures/body_pose.h"
#include "core/fight/replay/paths.h"

namespace twoshot {
namespace {

/// The far end of a limb, counted in the order in which they are made.
struct Bone {
    const char* name;
    std::size_t limb;
};
constexpr std::array bones{Bone{"hips", 0},       Bone{"chest", 2},     Bone{"head", 4},       Bone{"leftFoot", 10},
                           Bone{"rightFoot", 14}, Bone{"leftHand", 19}, Bone{"rightHand", 24}, Bone{"swordTip", 27}};

/// Two-bone IK: the elbow or knee between two bones of equal length, bent towards `bend`. Pulls `end` within reach.
Vec3 jointBetween(const Vec3& root, Vec3& end, double bone, const Vec3& bend) {
    const Vec3 direction = normalize(end - root);
    const double half = std::min(distance(root, end) / 2, bone * 0.995);
    end = root + direction * (2 * half);
    const Vec3 outwards = bend - direction * dot(bend, direction);
    return root + direction * half +
           outwards * (std::sqrt(bone * bone - half * half) / std::max(length(outwards), 1e-6));
}

/// The torso, as a space of its own that starts at the hips.
struct Torso {
    Vec3 hips;
    Axes axes;

    Vec3 at(double ahead, double right, double up) const { return hips + axes.toWorld({ahead, right, up}); }
};

void addTrunk(std::vector<Limb>& limbs, const Torso& torso) {
    const Vec3& across = torso.axes.right;
    limbs.push_back({torso.at(0, 0, 0), torso.at(0, 0, 6), 10.5, 10, Surface::Body, across, 1.5});
    limbs.push_back({torso.at(0, 0, 10), torso.at(0, 0, 26), 8.5, 9, Surface::Joint, across, 1.35});
    limbs.push_back({torso.at(0.5, 0, 31), torso.at(1, 0, 45), 10.5, 12.5, Surface::Body, across, 1.5});
    limbs.push_back({torso.at(0, 0, 55), torso.at(1, 0, 66), 4.6, 4.2, Surface::Joint});
    limbs.push_back({torso.at(3.5, 0, 72), torso.at(2, 0, 78), 8, 10.2, Surface::Body, across, 0.9});
    limbs.push_back({torso.at(9, -3.4, 77), torso.at(9, 3.4, 77), 3.6, 3.6, Surface::Visor});
    limbs.push_back({torso.at(11.6, 0, 42), torso.at(11.6, 0, 46), 1.8, 2.8, Surface::Visor});
}

/// Every place that the limbs run between, for a mannequin 180 cm tall. Each pair is left, then right.
struct Joints {
    Torso torso;
    std::array<Vec3, 2> hips{};
    std::array<Vec3, 2> knees{};
    std::array<Vec3, 2> ankles{};
    std::array<Axes, 2> feet{axesOf({}), axesOf({})};
    std::array<Vec3, 2> elbows{};
    std::array<Vec3, 2> hands{};
    /// Along the blade, and towards its edge.
    Vec3 blade{0};
    Vec3 edge{0};

    Vec3 shoulder(std::size_t side) const { return torso.at(0, 20.5 * outwardsOf(side), 50); }
    static double outwardsOf(std::size_t side) { return side == 0 ? -1 : 1; }
};

Joints jointsOf(const BodyPose& pose) {
    Joints joints{.torso = {pose.hips, axesOf(pose.lean)}, .ankles = pose.ankles};
    const Torso& torso = joints.torso;
    for (std::size_t side = 0; side < 2; ++side) {
        const double outwards = Joints::outwardsOf(side);
        joints.hips[side] = pose.hips + Vec3(0, 8.5 * outwards, -3);
        joints.knees[side] = jointBetween(joints.hips[side], joints.ankles[side], 42.5, {1, 0.2 * outwards, 0.3});
        joints.hands[side] = torso.at(pose.hands[side].x, pose.hands[side].y, pose.hands[side].z);
        joints.elbows[side] = jointBetween(joints.shoulder(side), joints.hands[side], 30,
                                           torso.axes.toWorld({-0.7, 0.5 * outwards, -0.6}));
    }
    joints.blade = torso.axes.toWorld(axesOf(pose.sword).forward);
    joints.edge = torso.axes.toWorld(axesOf(pose.sword).up);
    return joints;
}

/// From a pose of the skeleton. `scale` is the actor's size.
Joints jointsOf(const std::vector<glm::dmat4>& matrices, double scale) {
    const auto matrixOfBone = [&](HumanBone bone) {
        return matrices[mannequinSkeleton().guessedBones[bone].value_or(0)];
    };
    const auto at = [&](HumanBone bone) { return Vec3(matrixOfBone(bone)[3]) / scale; };
    const auto axesAt = [&](HumanBone bone) {
        const glm::dmat3 axes = glm::dmat3(matrixOfBone(bone)) / scale;
        return Axes{axes[2], -axes[0], axes[1]};
    };
    using enum HumanBone;
    return {.torso = {at(Hips), axesAt(Chest)},
            .hips = {at(LeftThigh), at(RightThigh)},
            .knees = {at(LeftShin), at(RightShin)},
            .ankles = {at(LeftFoot), at(RightFoot)},
            .feet = {axesAt(LeftFoot), axesAt(RightFoot)},
            .elbows = {at(LeftForearm), at(RightForearm)},
            .hands = {at(LeftHand), at(RightHand)},
            .blade = axesAt(RightHand).forward,
            .edge = axesAt(RightHand).right};
}

void addLeg(std::vector<Limb>& limbs, const Joints& joints, std::size_t side) {
    const Vec3& hip = joints.hips[side];
    const Vec3& knee = joints.knees[side];
    const Vec3& ankle = joints.ankles[side];
    const Axes& foot = joints.feet[side];
    limbs.push_back({lerp(hip, knee, 0.1), lerp(hip, knee, 0.84), 8.4, 5.9});
    limbs.push_back({knee, knee, 5.6, 5.6, Surface::Joint});
    limbs.push_back({lerp(knee, ankle, 0.2), lerp(knee, ankle, 0.9), 5.7, 3.8});
    limbs.push_back({ankle + foot.toWorld({-2, 0, -2.4}),
                     ankle + foot.toWorld({14, 2 * Joints::outwardsOf(side), -3.6}), 4.6, 3.4, Surface::Joint,
                     foot.right, 1.2});
}

void addArm(std::vector<Limb>& limbs, const Joints& joints, std::size_t side) {
    const Vec3 shoulder = joints.shoulder(side);
    const Vec3& elbow = joints.elbows[side];
    const Vec3& hand = joints.hands[side];
    limbs.push_back({shoulder, shoulder, 6.4, 6.4, Surface::Joint});
    limbs.push_back({lerp(shoulder, elbow, 0.2), lerp(shoulder, elbow, 0.83), 5.4, 4.3});
    limbs.push_back({elbow, elbow, 4.2, 4.2, Surface::Joint});
    limbs.push_back({lerp(elbow, hand, 0.2), lerp(elbow, hand, 0.78), 4.4, 3.2});
    limbs.push_back({lerp(elbow, hand, 0.94), hand, 3.8, 4.3, Surface::Joint});
}

void addSword(std::vector<Limb>& limbs, const Vec3& hand, const Vec3& along, const Vec3& edge) {
    const Vec3 guard = hand + along * 7.0;
    limbs.push_back({hand - along * 10.0, guard, 1.9, 1.5, Surface::Joint});
    limbs.push_back({guard - edge * 9.0, guard + edge * 9.0, 1.4, 1.4, Surface::Steel});
    limbs.push_back({guard, guard + along * 78.0, 1.1, 0.55, Surface::Steel, edge, 2.6});
}

std::vector<Limb> limbsOf(const Joints& joints) {
    std::vector<Limb> limbs;
    addTrunk(limbs, joints.torso);
    addLeg(limbs, joints, 0);
    addLeg(limbs, joints, 1);
    addArm(limbs, joints, 0);
    addArm(limbs, joints, 1);
    addSword(limbs, joints.hands[1], joints.blade, joints.edge);
    return limbs;
}

Model skeletonModel() {
    Model model{.unit = 1};
    const auto add = [&](std::string name, std::optional<std::uint32_t> parent, const Vec3& offset) {
        ModelNode& node = model.nodes.emplace_back(ModelNode{std::move(name), parent, {}, {offset}});
        node.matrix = matrixOf(node, node.rest);
        return static_cast<std::uint32_t>(model.nodes.size() - 1);
    };
    const std::uint32_t hips = add("mannequin hips", {}, {0, 95, 0});
    const std::uint32_t chest = add("mannequin chest", hips, Vec3(0));
    for (const auto& [side, x] : {std::pair<std::string, double>("left mannequin ", 1), {"right mannequin ", -1}}) {
        add(side + "foot", add(side + "shin", add(side + "thigh", hips, {8.5 * x, -3, 0}), {0, -42.5, 0}),
            {0, -42.5, 0});
        add(side + "hand", add(side + "forearm", add(side + "upper arm", chest, {20.5 * x, 50, 0}), {30 * x, 0, 0}),
            {30 * x, 0, 0});
    }
    return model;
}

} // namespace

std::vector<Limb> mannequinAt(const FightActor& actor, double time, double floor, const MixedPose& clips) {
    const BodyPose pose = bodyPoseAt(actor, time, floor);
    const GroundPose groundPose = groundPoseAt(actor, time);
    const Axes tumble = axesOf({.pitch = pose.tumble});
    const Axes facing = axesOf({.yaw = groundPose.yaw});
    const double scale = actor.height / standardHeight;
    // Within bounds, so that any radius still gives a figure.
    const double build = std::clamp(actor.radius / (FightActor{}.radius * scale), 0.6, 1.8);

    std::vector<Limb> limbs = limbsOf(jointsOf(pose));
    const std::vector<Limb> played =
        clips.clipShare > 0 ? limbsOf(jointsOf(clips.matrices, scale)) : std::vector<Limb>();
    for (std::size_t i = 0; i < limbs.size(); ++i) {
        Limb& limb = limbs[i];
        const auto mixed = [&](const Vec3& own, Vec3 Limb::*member) {
            return played.empty() ? own : lerp(own, played[i].*member, clips.clipShare);
        };
        for (const auto end : {&Limb::from, &Limb::to}) {
            const Vec3 local = mixed(pose.hips + tumble.toWorld(limb.*end - pose.hips), end);
            limb.*end = groundPose.position + facing.toWorld(local * Vec3(1, build, 1) * scale);
        }
        limb.fromRadius *= scale * build;
        limb.toRadius *= scale * build;
        limb.across = facing.toWorld(mixed(tumble.toWorld(limb.across), &Limb::across));
    }
    return limbs;
}

const StageModel& mannequinSkeleton() {
    static const StageModel skeleton = staged(skeletonModel());
    return skeleton;
}

std::vector<std::string> mannequinBoneNames() {
    std::vector<std::string> names;
    std::ranges::transform(bones, std::back_inserter(names), &Bone::name);
    return names;
}

std::optional<Vec3> mannequinBoneIn(const std::vector<Limb>& limbs, std::string_view bone) {
    const auto found = std::ranges::find_if(bones, [&](const Bone& one) { return equalIgnoringCase(one.name, bone); });
    return found == bones.end() ? std::nullopt : std::optional(limbs[found->limb].to);
}

} // namespace twoshot
