#pragma once

#include "core/assets/character.h"
#include "core/model/model.h"

#include <map>

namespace twoshot {

// Which parts of a model are drawn, and which are obstacles.

struct PartUse {
    bool isDrawn = true;
    bool isSolid = true;

    bool operator==(const PartUse&) const = default;
};

/// By part.
using PartUses = std::vector<PartUse>;

class Parts {
public:
    Parts() = default;
    explicit Parts(const Model& model);

    /// As their names suggest, by the conventions of Unreal and Godot for collision meshes and levels of detail.
    const PartUses& byConvention() const { return m_byConvention; }
    PartUses with(std::span<const PartRule> rules) const;
    PartUses without(std::span<const HiddenPart> hidden) const;

    /// The parts that a name or a pattern stands for.
    std::vector<std::size_t> matching(const std::string& pattern) const;

private:
    std::map<std::string, std::size_t> m_byName;
    PartUses m_byConvention;
};

/// The indices of the triangles that are drawn.
std::vector<std::uint32_t> drawnIndices(const Model& model, const PartUses& uses);

} // namespace twoshot
