#pragma once

#include "widgets/document/document.h"

namespace twoshot {

/// Puts a file on the open shot's sound track, or says why it cannot.
void addSoundFile(Document& document, double time, const QString& file);

} // namespace twoshot
