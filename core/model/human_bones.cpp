#include "core/model/human_bones.h"

#include <algorithm>

namespace twoshot {
namespace {

using Node = HumanBones::Node;

/// A node that may be a bone of a person.
struct NamedBone {
    std::uint32_t node;
    /// 'l', 'r', or 0 for the middle.
    char side;
    /// Its other words, joined.
    std::string stem;
};

std::vector<std::string> wordsOfBone(std::string_view name) {
    return wordsOfName(name.substr(name.find_last_of(":|") + 1));
}

std::optional<NamedBone> namedBoneOf(const Model& model, std::uint32_t node) {
    constexpr std::array helpers{"ik",     "twist", "roll", "control", "ctrl",  "pole",
                                 "target", "mch",   "end",  "nub",     "socket"};
    constexpr std::array joinedSides{"femur",   "tibia",  "foot",  "toes", "clavicle",
                                     "humerus", "radius", "wrist", "hand"};
    NamedBone bone{node, 0, {}};
    for (const std::string& word : wordsOfBone(model.nodes[node].name)) {
        if (std::ranges::count(helpers, word) > 0) {
            return std::nullopt;
        }
        const bool isSide = word == "l" || word == "r" || word == "left" || word == "right";
        const bool startsWithSide = word.starts_with("left") || word.starts_with("right") ||
                                    std::ranges::count(joinedSides, word.substr(1)) > 0;
        bone.side = isSide || startsWithSide ? word.front() : bone.side;
        bone.stem += isSide ? "" : word;
    }
    return bone;
}

class BoneGuesser {
public:
    BoneGuesser(const Model& model, std::span<const BoneMatch> matches) : m_model(model), m_matches(matches) {
        for (std::uint32_t node = 0; node < model.nodes.size(); ++node) {
            if (std::optional<NamedBone> bone = namedBoneOf(model, node)) {
                m_candidates.push_back(std::move(*bone));
            }
        }
    }

    HumanBones run() {
        findLimbs('l');
        findLimbs('r');
        using enum HumanBone;
        settle(Chest, commonAncestor(m_bones[LeftUpperArm], m_bones[RightUpperArm]));
        settle(Hips, commonAncestor(commonAncestor(m_bones[LeftThigh], m_bones[RightThigh]), m_bones[Chest]));
        settle(Head, find(0, {"head"}, m_bones[Chest]));
        settle(Spine, firstBetween(m_bones[Hips], m_bones[Chest]));
        settle(Neck, firstBetween(m_bones[Chest], m_bones[Head]));
        settle(LeftClavicle, firstBetween(m_bones[Chest], m_bones[LeftUpperArm]));
        settle(RightClavicle, firstBetween(m_bones[Chest], m_bones[RightUpperArm]));
        if (m_bones[Chest] == m_bones[Hips]) {
            m_bones[Chest].reset();
        }
        return m_bones;
    }

private:
    /// A correction replaces the guess, and later guesses build on it.
    Node settle(HumanBone bone, Node guess) {
        for (const BoneMatch& match : m_matches) {
            if (match.part == bone) {
                const std::optional<std::size_t> node =
                    match.bone.empty() ? std::nullopt : boneIndex(m_model, match.bone);
                guess = node ? Node(static_cast<std::uint32_t>(*node)) : std::nullopt;
            }
        }
        return m_bones[bone] = guess;
    }

    void findLimbs(char side) {
        Node above;
        const auto next = [&](HumanBone left, std::initializer_list<std::string_view> words) {
            const Node found = settle(side == 'l' ? left : onTheRight(left), find(side, words, above));
            above = found ? found : above;
        };
        using enum HumanBone;
        next(LeftUpperArm, {"upperarm", "uparm", "armupper", "humerus", "shldr", "arm", "shoulder"});
        next(LeftForearm, {"forearm", "lowerarm", "armlower", "radius", "elbow"});
        next(LeftHand, {"hand", "wrist"});
        above.reset();
        next(LeftThigh, {"upleg", "upperleg", "legupper", "thigh", "femur", "hip", "leg"});
        next(LeftShin, {"lowerleg", "leglower", "calf", "shin", "tibia", "knee", "leg"});
        next(LeftFoot, {"foot", "ankle"});
        next(LeftToes, {"toe", "ball"});
    }

    /// The topmost node below `above` whose name has one of `words`, which are tried in order.
    Node find(char side, std::initializer_list<std::string_view> words, Node above) const {
        for (const std::string_view word : words) {
            for (const NamedBone& bone : m_candidates) {
                if (bone.side == side && bone.stem.find(word) != std::string::npos &&
                    (!above || (bone.node != *above && isUnder(m_model, bone.node, *above)))) {
                    return bone.node;
                }
            }
        }
        return std::nullopt;
    }

    Node commonAncestor(Node first, Node second) const {
        while (first && second && first != second) {
            Node& lower = *first > *second ? first : second;
            lower = m_model.nodes[*lower].parent;
        }
        return second ? first : std::nullopt;
    }

    /// The child of `top` that leads down to `bottom`, unless that is `bottom` itself.
    Node firstBetween(Node top, Node bottom) const {
        Node link = top && bottom ? m_model.nodes[*bottom].parent : std::nullopt;
        while (link && m_model.nodes[*link].parent != top) {
            link = m_model.nodes[*link].parent;
        }
        return link;
    }

    const Model& m_model;
    std::span<const BoneMatch> m_matches;
    std::vector<NamedBone> m_candidates;
    HumanBones m_bones;
};

} // namespace

std::optional<HumanBone> HumanBones::firstMissing() const {
    using enum HumanBone;
    for (const HumanBone bone : {LeftThigh, RightThigh, LeftUpperArm, RightUpperArm, Hips}) {
        if (!(*this)[bone]) {
            return bone;
        }
    }
    return std::nullopt;
}

HumanBones guessHumanBones(const Model& model, std::span<const BoneMatch> matches) {
    return BoneGuesser(model, matches).run();
}

std::string plainBoneName(std::string_view name) {
    // Some exporters write Mixamo's namespace with no colon.
    std::string plain;
    for (const char letter : name.substr(name.find_last_of(":|") + 1)) {
        const bool isPunctuation = std::string_view(" ._-").find(letter) != std::string_view::npos;
        plain.append(isPunctuation ? 0 : 1,
                     letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter);
    }
    constexpr std::string_view mixamo = "mixamorig";
    return plain.starts_with(mixamo) ? plain.substr(mixamo.size()) : plain;
}

} // namespace twoshot
