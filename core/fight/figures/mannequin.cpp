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

void addLeg(std::vector<Limb>& limbs, const BodyPose& pose, std::size_t side) {
    const double outwards = side == 0 ? -1 : 1;
    const Vec3 hip = pose.hips + Vec3(0, 8.5 * outwards, -3);
    Vec3 ankle = pose.ankles[side];
    const Vec3 knee = jointBetween(hip, ankle, 42.5, {1, 0.2 * outwards, 0.3});
    limbs.push_back({lerp(hip, knee, 0.1), lerp(hip, knee, 0.84), 8.4, 5.9});
    limbs.push_back({knee, knee, 5.6, 5.6, Surface::Joint});
    limbs.push_back({lerp(knee, ankle, 0.2), lerp(knee, ankle, 0.9), 5.7, 3.8});
    limbs.push_back(
        {ankle + Vec3(-2, 0, -2.4), ankle + Vec3(14, 2 * outwards, -3.6), 4.6, 3.4, Surface::Joint, {0, 1, 0}, 1.2});
}

/// Returns the hand.
Vec3 addArm(std::vector<Limb>& limbs, const Torso& torso, const Vec3& reachFor, double outwards) {
    const Vec3 shoulder = torso.at(0, 20.5 * outwards, 50);
    Vec3 hand = torso.at(reachFor.x, reachFor.y, reachFor.z);
    const Vec3 elbow = jointBetween(shoulder, hand, 30, torso.axes.toWorld({-0.7, 0.5 * outwards, -0.6}));
    limbs.push_back({shoulder, shoulder, 6.4, 6.4, Surface::Joint});
    limbs.push_back({lerp(shoulder, elbow, 0.2), lerp(shoulder, elbow, 0.83), 5.4, 4.3});
    limbs.push_back({elbow, elbow, 4.2, 4.2, Surface::Joint});
    limbs.push_back({lerp(elbow, hand, 0.2), lerp(elbow, hand, 0.78), 4.4, 3.2});
    limbs.push_back({lerp(elbow, hand, 0.94), hand, 3.8, 4.3, Surface::Joint});
    return hand;
}

void addSword(std::vector<Limb>& limbs, const Torso& torso, const Vec3& hand, const Rotation& held) {
    const Axes sword = axesOf(held);
    const Vec3 along = torso.axes.toWorld(sword.forward);
    const Vec3 edge = torso.axes.toWorld(sword.up);
    const Vec3 guard = hand + along * 7.0;
    limbs.push_back({hand - along * 10.0, guard, 1.9, 1.5, Surface::Joint});
    limbs.push_back({guard - edge * 9.0, guard + edge * 9.0, 1.4, 1.4, Surface::Steel});
    limbs.push_back({guard, guard + along * 78.0, 1.1, 0.55, Surface::Steel, edge, 2.6});
}

} // namespace

std::vector<Limb> mannequinAt(const FightActor& actor, double time, double floor) {
    const BodyPose pose = bodyPoseAt(actor, time, floor);
    const Torso torso{pose.hips, axesOf(pose.lean)};
    std::vector<Limb> limbs;
    addTrunk(limbs, torso);
    addLeg(limbs, pose, 0);
    addLeg(limbs, pose, 1);
    addArm(limbs, torso, pose.hands[0], -1);
    addSword(limbs, torso, addArm(limbs, torso, pose.hands[1], 1), pose.sword);

    const GroundPose groundPose = groundPoseAt(actor, time);
    const Axes tumble = axesOf({.pitch = pose.tumble});
    const Axes facing = axesOf({.yaw = groundPose.yaw});
    const double scale = actor.height / standardHeight;
    // Within bounds, so that any radius still gives a figure.
    const double build = std::clamp(actor.radius / (FightActor{}.radius * scale), 0.6, 1.8);
    const auto placed = [&](const Vec3& point) {
        const Vec3 local = pose.hips + tumble.toWorld(point - pose.hips);
        return groundPose.position + facing.toWorld(local * Vec3(1, build, 1) * scale);
    };
    for (Limb& limb : limbs) {
        limb.from = placed(limb.from);
        limb.to = placed(limb.to);
        limb.fromRadius *= scale * build;
        limb.toRadius *= scale * build;
        limb.across = facing.toWorld(tumble.toWorld(limb.across));
    }
    return limbs;
}

std::vector<std::string> mannequinBoneNames() {
    std::vector<std::string> names;
    std::ranges::transform(bones, std::back_inserter(names), &Bone::name);
    return names;
}

std::optional<Vec3> mannequinBoneIn(const std::vector<Limb>& limbs, std::string_view bone) {
    const auto* found = std::ranges::find_if(bones, [&](const Bone& one) { return equalIgnoringCase(one.name, bone); });
    return found == bones.end() ? std::nullopt : std::optional(limbs[found->limb].to);
}

} // namespace twoshot
