#pragma once

#include "core/model/model.h"

#include <QString>

#include <functional>
#include <variant>

namespace twoshot {

/// The model, or Assimp's own words for why not. `progress` is told shares from 0 to 1.
/// Assimp may abort on a bad file, so this is only for the reader's own process.
std::variant<Model, std::string> readWithAssimp(const QString& file, const std::function<void(double)>& progress);

} // namespace twoshot
