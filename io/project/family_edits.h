#pragma once

#include "core/editing/settings/setting_edits.h"
#include "io/project/family.h"

namespace twoshot {

// Edits that reach more than one asset.

struct LibraryEdit {
    Library library;
    /// If it is not empty, the edit must not be made.
    QString refusal = {};
};

/// Puts a valid edit of the asset at `path` into the library, and passes it on to that asset's descendants. Each of the
/// `companions`, which are presets or rigs as it is, gets the values that the edit gave or changed.
LibraryEdit withEdit(const Library& library, const QString& path, Edit edit, const QStringList& companions = {});

/// The asset at `path`, with the values at those pointers taken from `source`, which is or was at `sourcePath`.
Edit withValuesOf(Asset asset, const QString& path, const Asset& source, const QString& sourcePath,
                  std::span<const std::string> pointers);

/// The child at `path`, inheriting the values at those pointers. One with no parent stays as it is.
Edit reverted(const Library& library, const QString& path, std::span<const std::string> pointers);

} // namespace twoshot
