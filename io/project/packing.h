#pragma once

#include "io/project/models.h"

namespace twoshot {

/// What it takes for a project to stand on its own in another folder.
struct Packing {
    /// Its assets, naming the copies of their 3D files.
    Library library = {};
    /// The files to copy, by where they go: models, their buffers and textures, and assets that could not be read.
    std::map<QString, QString> copies = {};
};

/// No file that is in `folder` already is to be replaced.
Packing packingOf(const Project& project, const Library& edited, const QString& folder, const FindModel& find);

/// It stops at the first that fails.
std::optional<Problem> copyFiles(const Packing& packing);

} // namespace twoshot
