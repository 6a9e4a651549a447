#include "core/assets/asset_text.h"
#include "core/assets/project_settings.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/target.h"

void twoshot::test::fuzz(std::string_view bytes) {
    const ParsedAsset parsed = parseAsset(bytes);
    require(parsed.asset.has_value() == !firstError(parsed.issues), "a refusal has its reason");
    if (parsed.asset) {
        requireSound(*parsed.asset);
    } else if (const std::optional<ProjectSettings> settings = parseProject(bytes).settings) {
        require(parseProject(projectText(*settings)).settings == settings, "a project file reads back the same");
    }
}
