#pragma once

#include "core/assets/asset.h"
#include "io/import/shot_import.h"

namespace twoshot::test {

/// What holds of any asset that is let in: it is valid, a save reads back the same, and it plays to finite poses.
void requireSound(const Asset& asset);

/// The same of the shot that is made from a file's camera, if one is.
void requireASoundImport(const CameraSource& source);

} // namespace twoshot::test
