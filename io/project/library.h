#pragma once

#include "core/assets/asset.h"
#include "core/settings/setting.h"
#include "io/project/problem.h"

#include <map>
#include <memory>

namespace twoshot {

/// Valid assets by their paths. The assets are shared and never changed, so a copy of the whole is cheap.
using Library = std::map<QString, std::shared_ptr<const Asset>>;

/// Null when there is no such asset, or it is of another kind.
template <class Kind>
std::shared_ptr<const Kind> assetAt(const Library& library, const QString& path) {
    const auto found = library.find(path);
    const Kind* asset = found == library.end() ? nullptr : std::get_if<Kind>(found->second.get());
    return asset ? std::shared_ptr<const Kind>(found->second, asset) : nullptr;
}

std::vector<QString> pathsOf(const Library& library, AssetKind kind);

/// The kind that a file's name promises.
std::optional<AssetKind> kindOfPath(const QString& path);

/// The kind of asset that a setting names, if it names one.
std::optional<AssetKind> kindOf(Reference reference);

/// The asset's name, or else its file's.
QString displayName(const QString& path, const Asset& asset);

/// Between a path as one asset writes it, relative to itself, and the library's.
QString resolveReference(const QString& from, const std::string& reference);
std::string referenceTo(const QString& from, const QString& to);

struct Link {
    std::string pointer;
    AssetKind kind;
    QString target;
};

/// The other assets that the one at `path` names.
std::vector<Link> linksOf(const QString& path, const Asset& asset);

/// Moves an asset within its folder. References to it follow.
Library withAssetMoved(Library library, const QString& from, const QString& to);

} // namespace twoshot
