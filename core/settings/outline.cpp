#include "core/settings/outline.h"

#include "core/base/overloaded.h"
#include "core/settings/writing.h"

namespace twoshot {
namespace {

FieldKind kindOf(const Field& field) {
    return std::visit(Overloaded{
                          [](bool*) { return FieldKind::Flag; },
                          [](double*) { return FieldKind::Number; },
                          [](OverrideField) { return FieldKind::Override; },
                          [](std::string*) { return FieldKind::Words; },
                          [](VectorField) { return FieldKind::Vector; },
                          [](ChoiceField) { return FieldKind::Choice; },
                          [](Record) { return FieldKind::Group; },
                          [](ListField) { return FieldKind::List; },
                      },
                      field);
}

void addEntries(const Table& table, void* defaults, const std::string& parent, const Feature* inherited,
                std::vector<OutlineEntry>& entries) {
    for (const Setting& setting : table.settings) {
        if (setting.placement == Placement::Hidden) {
            continue;
        }
        const std::string pattern = childPointer(parent, setting.key);
        const Feature* feature = setting.feature ? setting.feature : inherited;
        const Field field = setting.field(defaults);
        if (const auto* group = std::get_if<Record>(&field)) {
            const std::size_t first = entries.size();
            addEntries(*group->table, group->object, pattern, feature, entries);
            for (OutlineEntry& entry : std::span(entries).subspan(first)) {
                entry.group = *setting.label.source ? &setting : entry.group;
                entry.placement = setting.placement == Placement::More ? Placement::More : entry.placement;
            }
            continue;
        }
        entries.push_back(
            {pattern, &setting, feature, kindOf(field), writeField(setting, field), nullptr, setting.placement});
        if (const auto* list = std::get_if<ListField>(&field)) {
            addEntries(*list->rowTable, list->rowTable->makeDefault().get(), pattern + "/*", feature, entries);
        }
    }
}

} // namespace

std::vector<OutlineEntry> outlineOf(const Table& table) {
    std::vector<OutlineEntry> entries;
    addEntries(table, table.makeDefault().get(), "", nullptr, entries);
    return entries;
}

} // namespace twoshot
