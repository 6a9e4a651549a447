#pragma once

#include "core/assets/character.h"
#include "core/model/model.h"

namespace twoshot {

/// Which node of a skeleton is which bone of a person.
class HumanBones {
public:
    using Node = std::optional<std::uint32_t>;

    Node& operator[](HumanBone bone) { return m_nodes[static_cast<std::size_t>(bone)]; }
    const Node& operator[](HumanBone bone) const { return m_nodes[static_cast<std::size_t>(bone)]; }

    /// The first that retargeting cannot do without: the hips, a thigh or an upper arm. None if it has them all.
    std::optional<HumanBone> firstMissing() const;

private:
    std::array<Node, humanBoneCount> m_nodes{};
};

/// The right side's bone for one of the left.
constexpr HumanBone onTheRight(HumanBone left) {
    constexpr int aSide = static_cast<int>(HumanBone::RightClavicle) - static_cast<int>(HumanBone::LeftClavicle);
    return static_cast<HumanBone>(static_cast<int>(left) + aSide);
}

/// The limbs are found by the usual names, and the trunk by where they branch from it.
HumanBones guessHumanBones(const Model& model, std::span<const BoneMatch> matches = {});

/// Without its namespace, case or punctuation, which change from one export to the next.
std::string plainBoneName(std::string_view name);

} // namespace twoshot
