#pragma once

#include "core/base/issue.h"
#include "core/settings/setting.h"

namespace twoshot {

/// Reports each value outside its range as an error, and each unknown key as a warning.
/// Rows that are still shared with `checked`, a record of the same table, are passed over.
void checkRecord(RecordView record, Issues& issues, std::optional<RecordView> checked = {});

Issue wrongRowCount(const Setting& list, const std::string& pointer, std::size_t count);

/// The keys of a choice's options, joined by commas.
std::string optionKeys(const Setting& choice);

} // namespace twoshot
