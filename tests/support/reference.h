#pragma once

#include <string>

namespace twoshot::test {

/// The text of docs/settings.md, from the settings tables.
std::string settingsReference();

} // namespace twoshot::test
