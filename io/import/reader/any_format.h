#pragma once

#include "core/model/model.h"
#include "io/import/model_contents.h"
#include "io/import/reader/assimp/assimp_file.h"

namespace twoshot {

/// Reads a 3D file by its suffix, or throws a `Refusal`.
Model readAnyFormat(const QString& file, ModelContents wanted, const TellProgress& progress);

} // namespace twoshot
