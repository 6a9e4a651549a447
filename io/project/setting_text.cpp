#include "io/project/setting_text.h"

#include "core/base/numbers.h"
#include "io/project/problem.h"

#include <QCoreApplication>

namespace twoshot {
namespace {

struct SettingText {
    Q_DECLARE_TR_FUNCTIONS(SettingText)
};

} // namespace

QString fullLabelOf(const OutlineEntry& entry) {
    const QString above = translated(entry.group ? entry.group->label : entry.feature->label);
    const QString own = translated(entry.setting->label);
    return above.isEmpty() || above == own ? own : SettingText::tr("%1: %2").arg(above, own);
}

QString fullLabelOf(AssetKind kind, std::string_view pointer) {
    const std::vector<OutlineEntry> outline = outlineOf(tableOf(kind));
    const auto entry = std::ranges::find(outline, pointer, &OutlineEntry::pattern);
    return entry == outline.end() ? QString() : fullLabelOf(*entry);
}

QString valueTextOf(const Json& value, const Setting& setting) {
    if (const Json::Array* parts = value.array()) {
        QStringList texts;
        for (const Json& part : *parts) {
            texts.append(QString::fromStdString(roundedText(*part.number(), 3)));
        }
        return texts.join(", ");
    }
    if (const std::string* words = value.text()) {
        const auto option = std::ranges::find(setting.options, *words, &Option::key);
        return option == setting.options.end() ? QString::fromStdString(*words) : translated(option->label);
    }
    if (const bool* flag = value.flag()) {
        return *flag ? SettingText::tr("On") : SettingText::tr("Off");
    }
    return value.number() ? QString::fromStdString(withUnit(roundedText(*value.number(), 3), setting.unit))
                          : SettingText::tr("Not set");
}

} // namespace twoshot
