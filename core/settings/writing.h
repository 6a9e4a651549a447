#pragma once

#include "core/settings/setting.h"

namespace twoshot {

/// Every setting in table order, then the unknown keys. Left out are absent overrides, references to nothing,
/// and settings that neither apply nor differ from their default.
Json::Object writeRecord(RecordView record);

/// An absent override is null.
Json writeField(const Setting& setting, const Field& field);

/// What `writeField` gave, in the shorter form that a file has for some lists.
Json asInFile(const Setting& setting, Json value);

/// The default of `setting`, which is a row of `table`.
Json defaultOf(const Table& table, const Setting& setting);

} // namespace twoshot
