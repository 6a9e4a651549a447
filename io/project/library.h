#pragma once

#include "core/assets/references.h"
#include "io/project/problem.h"

#include <QStringList>

#include <map>
#include <memory>
#include <set>

namespace twoshot {

/// Valid assets by their paths. The assets are shared and never changed, so a copy of the whole is cheap.
using Library = std::map<QString, std::shared_ptr<const Asset>>;

/// Null when there is no such asset, or it is of another kind.
template <class Kind>
std::shared_ptr<const Kind> assetAt(const Library& library, const QString& path) {
    const auto found = library.find(path);
    return found == library.end() ? nullptr : sharedAs<Kind>(found->second);
}

std::vector<QString> pathsOf(const Library& library, AssetKind kind);

/// The kind that a file's name promises.
std::optional<AssetKind> kindOfPath(const QString& path);

/// The asset's name, or else its file's.
QString displayName(const QString& path, const Asset& asset);

/// The pattern with %1 replaced by the lowest number that gives an unused name.
QString freeName(const Library& library, const QString& pattern);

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

/// Null stands for an asset that is not there.
std::shared_ptr<const Asset> entryAt(const Library& library, const QString& path);
void setEntry(Library& library, const QString& path, std::shared_ptr<const Asset> asset);
/// The paths at which the two would save different files, or only one holds any asset.
QStringList differingPaths(const Library& one, const Library& other);

/// The same paths, and all that their assets name, however indirectly. Not every one need be in the library.
std::set<QString> withAllTheyName(const Library& library, std::set<QString> paths);

/// New paths by old ones.
using Moves = std::map<QString, QString>;

/// The asset at `path`, naming each moved asset by its new path. It is the same one if it names none of them.
std::shared_ptr<const Asset> withLinksFollowing(const QString& path, std::shared_ptr<const Asset> asset,
                                                const Moves& moves);
/// Moves an asset within its folder. References to it follow.
Library withAssetMoved(Library library, const QString& from, const QString& to);
std::shared_ptr<const Asset> withName(Asset asset, const std::string& name);

} // namespace twoshot
