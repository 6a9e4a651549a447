#pragma once

#include "core/assets/inheritance.h"
#include "io/project/library.h"

namespace twoshot {

// A library's presets and rigs as families.

/// The path of the asset's parent. Empty if it names none, or one that is missing or of another kind.
QString parentOf(const Library& library, const QString& path);
/// The ancestor whose value at that pointer the asset has. It is the asset itself if the value is its own.
QString originOf(const Library& library, QString path, std::string_view pointer);

/// The paths of one kind by name, with each asset's descendants straight after it, and how deep each is.
std::vector<std::pair<QString, int>> familyOrderOf(const Library& library, AssetKind kind);

/// The asset at `path`, naming other assets as the one at `viewer` would.
Asset referringFrom(const QString& viewer, Asset asset, const QString& path);

/// Gives every child its parent's values. A child that this does not change stays the same object. `settled` is a
/// library that has been through this already, and only saves time.
Library withInheritance(Library library, const Library& settled = {});

/// A ring of parents, or an own value that does not go with the inherited ones.
std::optional<Issue> inheritanceErrorOf(const Library& library, const QString& path);

/// A new child, which states nothing, of the asset at `parent`, for the same folder.
Asset childOf(const Library& library, const QString& parent);

/// The asset's children go to its own parent, and keep the values that they have.
Library withoutAsset(const Library& library, const QString& path);

} // namespace twoshot
