#pragma once

#include "core/model/model.h"

#include <QString>

#include <functional>
#include <variant>

namespace twoshot {

/// Returns the model, or Assimp's error message. `progress` is called with fractions from 0 to 1. Assimp may abort on a
/// bad file, so call this only in the reader's own process.
std::variant<Model, std::string> readWithAssimp(const QString& file, const std::function<void(double)>& progress);

} // namespace twoshot
