#pragma once

#include "core/assets/asset.h"
#include "core/settings/setting.h"

#include <map>

namespace twoshot {

/// The kind of asset that a setting names, if it names one.
std::optional<AssetKind> kindOf(Reference reference);

struct AssetReference {
    std::string pointer;
    AssetKind kind;
    /// As the asset gives it.
    std::string path;
};

/// The other assets that one names.
std::vector<AssetReference> referencesOf(const Asset& asset);

/// Assets as a game has them: with no folders, by their file names.
using NamedAssets = std::map<std::string, std::shared_ptr<const Asset>>;

/// The last part of a path.
std::string gameNameOf(std::string_view path);

/// Null when there is no asset, or it is of another kind.
template <class Kind>
std::shared_ptr<const Kind> sharedAs(const std::shared_ptr<const Asset>& asset) {
    const Kind* ofKind = std::get_if<Kind>(asset.get());
    return ofKind ? std::shared_ptr<const Kind>(asset, ofKind) : nullptr;
}

} // namespace twoshot
