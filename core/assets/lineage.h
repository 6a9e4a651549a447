#pragma once

#include "core/assets/shared_settings.h"

#include <map>

namespace twoshot {

/// What makes a preset or a rig the child of another.
struct Lineage {
    /// The parent's path. Empty for an asset that states every value itself.
    std::string parent = {};
    /// The values that a child states, by their pointers. Its other members hold these and the inherited ones together.
    std::map<std::string, Json, std::less<>> own = {};

    bool operator==(const Lineage&) const = default;
};

constexpr std::string_view basedOnPointer = "/basedOn";

template <class Asset, Reference Kind>
constexpr Setting basedOnSetting{
    .key = basedOnPointer.substr(1),
    .field = [](void* asset) { return Field(&static_cast<Asset*>(asset)->basedOn.parent); },
    .refersTo = Kind,
    .feature = &aboutFeature<Asset>,
    .resets = false,
    .label = uiText("About", "Based On"),
    .tip = uiText("About", "The parent, which gives every value that this one does not set itself.")};

} // namespace twoshot
