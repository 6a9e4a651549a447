#pragma once

#include "core/assets/model_file.h"
#include "core/base/issue.h"

namespace twoshot {

/// The bones of a person. Each of a limb comes after the one that carries it, and the right side mirrors the left.
enum class HumanBone : std::uint8_t {
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    LeftClavicle,
    LeftUpperArm,
    LeftForearm,
    LeftHand,
    LeftThigh,
    LeftShin,
    LeftFoot,
    LeftToes,
    RightClavicle,
    RightUpperArm,
    RightForearm,
    RightHand,
    RightThigh,
    RightShin,
    RightFoot,
    RightToes
};
constexpr std::size_t humanBoneCount = static_cast<std::size_t>(HumanBone::RightToes) + 1;

/// Corrects the guess at which of a skeleton's bones is which.
struct BoneMatch {
    HumanBone part = HumanBone::Hips;
    /// Empty says that the skeleton has no such bone.
    std::string bone = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const BoneMatch&) const = default;
};

/// A 3D file of which only the clips are used.
struct ClipFile {
    std::string path = {};
    double trim = 0;
    double yaw = 0;
    std::vector<BoneMatch> bones = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const ClipFile&) const = default;
};

struct HiddenPart {
    std::string name = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const HiddenPart&) const = default;
};

/// What an actor looks like and how they move, for use in any fight. It never reaches the game.
struct Character {
    std::string name = {};
    /// With none, it is the mannequin.
    ModelFile model = {};
    double height = 180;
    std::vector<HiddenPart> hiddenParts = {};
    DefaultClips usualClips = {};
    std::vector<ClipFile> clipFiles = {};
    std::vector<BoneMatch> bones = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const Character&) const = default;
};

Text labelOf(HumanBone bone);

const Table& tableOf(TableTag<BoneMatch>);
const Table& tableOf(TableTag<ClipFile>);
const Table& tableOf(TableTag<HiddenPart>);
const Table& tableOf(TableTag<Character>);

} // namespace twoshot
