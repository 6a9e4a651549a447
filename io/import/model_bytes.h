#pragma once

#include "core/model/model.h"

#include <QByteArray>

namespace twoshot {

// How the reader hands a model to the program that started it. Both are one build, so the layout is the machine's own.

QByteArray bytesOf(const Model& model);
/// Empty unless the bytes are all of a whole model.
std::optional<Model> modelIn(const QByteArray& bytes);

} // namespace twoshot
