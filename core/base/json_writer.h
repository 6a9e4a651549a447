#pragma once

#include "core/base/json.h"

namespace twoshot {

/// The text of a file. The layout depends on the shape of the value alone, never on the length of a number,
/// and each setting and each list row has its own line: one edit changes one line.
std::string toFileText(const Json& value);

/// The value on one line.
std::string toLine(const Json& value);

} // namespace twoshot
