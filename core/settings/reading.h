#pragma once

#include "core/base/issue.h"
#include "core/settings/setting.h"

namespace twoshot {

/// Fills `record` from a JSON object and reports each value of the wrong type. Omitted keys are left as they are.
void readRecord(const Json& json, Record record, Issues& issues);

/// Fills one field, which is at `pointer`.
void readField(const Json& json, const Setting& setting, const Field& field, const std::string& pointer,
               Issues& issues);

} // namespace twoshot
