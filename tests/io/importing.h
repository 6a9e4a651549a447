#pragma once

#include "core/fight/preview/take.h"
#include "io/import/shot_import.h"

namespace twoshot::test {

/// `name` is that of a temporary file, and so chooses the format.
ReadModel readBytes(const QByteArray& bytes, const char* name);
ImportedShot importBytes(const QByteArray& bytes, const char* name, const ShotImportOptions& options = {});

/// The first issue, in English.
QString wordsOf(const ReadModel& read);
/// The error, or else all the remarks.
QString allWordsOf(const ImportedShot& imported);

/// The shot by itself, on the default stage.
Take takeOf(const Shot& shot);
Take takeOf(const ImportedShot& imported);

/// Whatever model the fight names is this one.
Staging stagingWith(const Fight& fight, const ReadModel& read);

} // namespace twoshot::test
