#pragma once

#include "io/project/library.h"

namespace twoshot {

struct NewAsset {
    Asset asset;
    /// The folder that its references are relative to.
    QString folder = ".";
};

/// A fight for the project's top folder, with its first cameras and characters and no level.
Fight bareFightIn(const Library& library);

/// A fight with the level, the cameras and the cast of one that the project has, in which nothing happens yet but a
/// lock. That is the one at `open` if it is a fight, or else the one with the most of the project's own content.
NewAsset newFightIn(const Library& library, const QString& open);

} // namespace twoshot
