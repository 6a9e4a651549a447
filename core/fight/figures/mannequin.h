#pragma once

#include "core/assets/fight.h"
#include "core/fight/figures/mixing.h"

#include <vector>

namespace twoshot {

enum class Surface : std::uint8_t { Body, Joint, Visor, Steel };

/// A tapered capsule, in the world. Every part of a mannequin is one.
struct Limb {
    Vec3 from;
    Vec3 to;
    double fromRadius;
    double toRadius;
    Surface surface = Surface::Body;
    /// A direction across the limb, along which it is `breadth` times as thick.
    Vec3 across{0, 1, 0};
    double breadth = 1;
};

/// `clips` is a pose of `mannequinSkeleton`, which is blended with the mannequin's own motion.
std::vector<Limb> mannequinAt(const FightActor& actor, double time, double floor = 0, const MixedPose& clips = {});

/// What clips are retargeted onto: 180 cm tall, in a T-pose, Y up and facing +Z.
const StageModel& mannequinSkeleton();

std::vector<std::string> mannequinBoneNames();
/// In the world, among the limbs that mannequinAt gave.
std::optional<Vec3> mannequinBoneIn(const std::vector<Limb>& limbs, std::string_view bone);

/// An actor, ready to draw.
struct Figure {
    bool isPlayer;
    std::vector<Limb> limbs;
    /// The height of what lies beneath them, where their shadow falls.
    double floor = 0;
    /// Null for a mannequin.
    std::shared_ptr<const StageModel> model = {};
    /// A model's mesh, in the world. With one, the limbs only cast its shadow, or stand in where there is no OpenGL.
    std::vector<MeshVertex> skin = {};
    std::vector<std::uint32_t> triangles = {};
};

} // namespace twoshot
