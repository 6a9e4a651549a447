#pragma once

#include "io/project/project.h"

#include <functional>

namespace twoshot {

// How fights and characters name 3D files, and shots name sounds.

/// `owner` is the path of the asset that gives `reference`.
QString modelFileOf(const Project& project, const QString& owner, const std::string& reference);
/// It is absolute while the project has no folder of its own.
std::string modelReferenceTo(const Project& project, const QString& owner, const QString& file);

/// The references of an asset, by their pointers.
std::vector<std::pair<std::string, std::string>> modelReferencesOf(const Asset& asset);
/// The asset with each reference replaced. It is the same one if none changes.
std::shared_ptr<const Asset> withModelReferences(std::shared_ptr<const Asset> asset,
                                                 const std::function<std::string(const std::string&)>& replace);

/// The asset at `path`, whose file is in `folder`, naming other files as the disk spells them.
std::shared_ptr<const Asset> respelled(Asset asset, const QString& path, const QString& folder, Spellings& spellings);

/// The character at `path`, naming its files as the asset at `viewer` would.
Character seenFrom(const QString& viewer, Character character, const QString& path);

/// Whether its name is that of a buffer, a material file or an image.
bool mayBelongToModel(const QString& file);

} // namespace twoshot
