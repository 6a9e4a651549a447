#include "core/model/parts.h"

#include <algorithm>
#include <set>

namespace twoshot {
namespace {

/// Unreal's collision meshes are called UCX_Wall or UCX_Wall_01, after the mesh that they stand in for.
std::optional<std::string> meshBehindCollider(const std::string& name) {
    constexpr std::array prefixes{"UCX_", "UBX_", "USP_", "UCP_"};
    const bool isCollider = std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
    return isCollider ? std::optional(name.substr(4)) : std::nullopt;
}

PartUse useBySuffix(const std::string& name) {
    std::vector<std::string> words = wordsOfName(name);
    // Blender numbers copies, as in Wall-colonly.001.
    const auto isNumber = [](const std::string& word) { return word.front() <= '9'; };
    const auto last = std::find_if_not(words.rbegin(), words.rend(), isNumber);
    const std::string suffix = last == words.rend() ? "" : *last;
    if (suffix == "colonly" || suffix == "convcolonly") {
        return {.isDrawn = false};
    }
    const bool isCoarse = suffix == "lod" && last != words.rbegin() &&
                          (last - 1)->find_first_not_of('0') != std::string::npos &&
                          name.find("LOD" + *(last - 1)) != std::string::npos;
    const bool isLeftOut = isCoarse || suffix == "noimp" || suffix == "navmesh" || suffix == "occonly";
    return {!isLeftOut, !isLeftOut};
}

} // namespace

Parts::Parts(const Model& model) {
    std::set<std::string> meshesWithColliders;
    for (const ModelPart& part : model.parts) {
        const std::string& name = model.nodes[part.node].name;
        const std::optional<std::string> mesh = meshBehindCollider(name);
        m_byName.emplace(part.name, m_byConvention.size());
        m_byConvention.push_back(mesh ? PartUse{.isDrawn = false} : useBySuffix(name));
        if (mesh) {
            const std::size_t end = mesh->find_last_not_of("0123456789");
            meshesWithColliders.insert(
                {*mesh, end != std::string::npos && (*mesh)[end] == '_' ? mesh->substr(0, end) : *mesh});
        }
    }
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        m_byConvention[i].isSolid =
            m_byConvention[i].isSolid && !meshesWithColliders.contains(model.nodes[model.parts[i].node].name);
    }
}

PartUses Parts::with(std::span<const PartRule> rules) const {
    PartUses uses = m_byConvention;
    for (const PartRule& rule : rules) {
        for (const std::size_t part : matching(rule.name)) {
            uses[part] = {rule.isDrawn, rule.isSolid};
        }
    }
    return uses;
}

PartUses Parts::without(std::span<const HiddenPart> hidden) const {
    PartUses uses = m_byConvention;
    for (const HiddenPart& name : hidden) {
        for (const std::size_t part : matching(name.name)) {
            uses[part].isDrawn = false;
        }
    }
    return uses;
}

std::vector<std::size_t> Parts::matching(const std::string& pattern) const {
    if (const auto found = m_byName.find(pattern); found != m_byName.end()) {
        return {found->second};
    }
    std::vector<std::size_t> parts;
    for (auto entry = m_byName.begin(); entry != m_byName.end() && pattern.find('*') != std::string::npos; ++entry) {
        if (matchesPattern(entry->first, pattern)) {
            parts.push_back(entry->second);
        }
    }
    return parts;
}

std::vector<std::uint32_t> drawnIndices(const Model& model, const PartUses& uses) {
    // A triangle's three corners are of one part, so they are kept or dropped together.
    std::vector<std::uint32_t> indices;
    std::ranges::copy_if(model.indices, std::back_inserter(indices),
                         [&](std::uint32_t index) { return uses[model.vertices[index].part].isDrawn; });
    return indices;
}

} // namespace twoshot
