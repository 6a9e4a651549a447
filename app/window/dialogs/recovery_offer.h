#pragma once

#include "widgets/document/autosaver.h"

namespace twoshot {

enum class RecoveryScope : std::uint8_t { OpenProject, AnyProject };

/// Offers the unsaved work of editors that were killed, newest first, until the user takes some.
/// The document must have none of its own.
void offerRecovery(Document& document, Autosaver& autosaver, RecoveryScope scope, QWidget* window);

} // namespace twoshot
