#include "tests/support/reference.h"

#include "core/assets/asset.h"
#include "core/assets/project_settings.h"
#include "core/base/json_writer.h"
#include "core/base/numbers.h"
#include "core/settings/checking.h"
#include "core/settings/outline.h"

namespace twoshot::test {
namespace {

std::string allowedValues(const OutlineEntry& entry) {
    const Setting& setting = *entry.setting;
    switch (entry.kind) {
    case FieldKind::Flag:
        return "true, false";
    case FieldKind::Choice:
        return optionKeys(setting);
    case FieldKind::Words:
        return (setting.refersTo >= Reference::LockOn && setting.refersTo <= Reference::Character) ||
                       setting.refersTo == Reference::Model
                   ? "a path"
                   : "text";
    case FieldKind::List:
        return shortestText(setting.range.min) + " to " + shortestText(setting.range.max) + " rows";
    default:
        return setting.range.min == -setting.range.max
                   ? "±" + quantityText(setting.range.max, setting.unit)
                   : (setting.unit == Unit::FStop ? "f/" : "") + shortestText(setting.range.min) + " to " +
                         quantityText(setting.range.max, setting.unit);
    }
}

std::string rowsOf(const Table& table) {
    std::string text = "| Key | In the panel | Default | Allowed | Meaning |\n|---|---|---|---|---|\n";
    for (const OutlineEntry& entry : outlineOf(table)) {
        const char* inherited = entry.setting->fallback ? "by kind" : "the rig's";
        const std::string fallback = entry.defaultValue.isNull() ? inherited : "`" + toLine(entry.defaultValue) + "`";
        const std::string group = entry.group ? entry.group->label.source + std::string(": ") : "";
        text += "| `" + entry.pattern + "` | " + group + entry.setting->label.source + " | " + fallback + " | " +
                allowedValues(entry) + " | " + entry.setting->tip.source + " |\n";
    }
    return text;
}

} // namespace

std::string settingsReference() {
    std::string text =
        "# Settings\n\n"
        "Every key of every asset file, as a JSON pointer with `*` for the row of a list. An omitted key "
        "takes its default.\n`./dev docs` writes this page from the settings tables.\n";
    for (const AssetKind kind : assetKinds) {
        const AssetKindNames& names = namesOf(kind);
        text.append("\n## ").append(names.label.source).append(" (`*").append(names.fileSuffix).append("`)\n\n");
        text += rowsOf(tableOf(kind));
    }
    return text + "\n## Project\n\nThe keys of `thresholds` in `twoshot.project.json`, for [the audit](audit.md).\n\n" +
           rowsOf(tableOf(TableTag<Thresholds>{}));
}

} // namespace twoshot::test
