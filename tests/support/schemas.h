#pragma once

#include <map>
#include <string>

namespace twoshot::test {

/// The text of each file of resources/schemas by its name, from the settings tables.
std::map<std::string, std::string> schemaFiles();

} // namespace twoshot::test
