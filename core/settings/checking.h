#pragma once

#include "core/base/issue.h"
#include "core/settings/setting.h"

namespace twoshot {

/// Reports each value outside its range as an error, and each unknown key as a warning.
void checkRecord(RecordView record, Issues& issues);

Issue wrongRowCount(const Setting& list, const std::string& pointer, std::size_t count);

/// The keys of a choice's options, joined by commas.
std::string optionKeys(const Setting& choice);

} // namespace twoshot
