// Writes what is made from the settings tables into the source tree.

#include "tests/support/reference.h"
#include "tests/support/schemas.h"

#include <fstream>

int main() {
    const auto write = [](const std::string& path, const std::string& text) {
        return (std::ofstream(TWOSHOT_SOURCE_DIR + path, std::ios::binary) << text).flush().good();
    };
    bool written = write("/docs/settings.md", twoshot::test::settingsReference());
    for (const auto& [name, text] : twoshot::test::schemaFiles()) {
        written = write("/resources/schemas/" + name, text) && written;
    }
    return written ? 0 : 1;
}
