#include "core/settings/checking.h"

#include "core/base/numbers.h"
#include "core/base/overloaded.h"
#include "core/settings/access.h"

#include <algorithm>
#include <cmath>

namespace twoshot {
namespace {

/// `pointer` is called only for a fault: most values are fine, and a shot may have a million.
template <class Pointer>
void checkNumber(double value, const Setting& setting, Pointer pointer, Issues& issues) {
    if (!setting.range.contains(value)) {
        issues.push_back(errorAt(pointer(), uiText("Settings", "%1 is out of range; it must be from %2 to %3"),
                                 {shortestText(value), quantityText(setting.range.min, setting.unit),
                                  quantityText(setting.range.max, setting.unit)}));
    } else if (setting.unit == Unit::Count && value != std::floor(value)) {
        issues.push_back(errorAt(pointer(), uiText("Settings", "%1 is not a whole number"), {shortestText(value)}));
    }
}

void checkUnknownKeys(const Record& record, const std::string& pointer, Issues& issues) {
    for (const UnknownKey& unknown : record.unknownKeys ? std::span(*record.unknownKeys) : std::span<UnknownKey>()) {
        // It tells a text editor where the file's schema is.
        if (unknown.member.key == "$schema" && pointer.empty() && unknown.group.empty()) {
            continue;
        }
        const std::optional<Located> group = locate(record, unknown.group);
        const Table& table = group ? *std::get<Record>(group->field).table : *record.table;
        const std::string key = excerpt(unknown.member.key);
        const auto nearest = std::ranges::min_element(
            table.settings, {}, [&](const Setting& setting) { return editDistance(key, setting.key); });
        issues.push_back(
            warningAt(childPointer(pointer + unknown.group, key),
                      uiText("Settings", "unknown key, kept but not used; the nearest known key is \"%1\""),
                      {std::string(nearest->key)}));
    }
}

void checkMembers(const Record& record, const std::string& parent, Issues& issues, void* checked = nullptr);

void checkRows(const Setting& setting, const ListField& list, const ListField* checked, const std::string& pointer,
               Issues& issues) {
    const std::size_t first = issues.size();
    SharedRowFinder shared(checked ? checked->size : 0,
                           [checked](std::size_t row) { return checked->row(row).object; });
    for (std::size_t i = 0; i < list.size; ++i) {
        if (!shared.find(list.row(i).object)) {
            checkMembers(list.row(i), childPointer(pointer, i), issues);
        }
    }
    // A file has no key for a bare row's value.
    const std::string key = childPointer("", list.rowTable->settings.front().key);
    for (Issue& issue : std::span(issues).subspan(setting.isBare ? first : issues.size())) {
        if (const std::size_t place = issue.pointer.find(key, pointer.size()); place != std::string::npos) {
            issue.pointer.erase(place, key.size());
        }
    }
}

void checkMembers(const Record& record, const std::string& parent, Issues& issues, void* checked) {
    for (const Setting& setting : record.table->settings) {
        const Field field = setting.field(record.object);
        if (isAbsent(setting, field)) {
            continue;
        }
        const auto pointer = [&] { return childPointer(parent, setting.key); };
        std::visit(Overloaded{
                       [&](double* number) { checkNumber(*number, setting, pointer, issues); },
                       [&](OverrideField number) {
                           checkNumber(number->value_or(setting.range.min), setting, pointer, issues);
                       },
                       [&](VectorField components) {
                           for (std::size_t i = 0; i < components.size(); ++i) {
                               checkNumber(
                                   components[i], setting, [&] { return childPointer(pointer(), i); }, issues);
                           }
                       },
                       [&](Record group) { checkMembers(group, pointer(), issues); },
                       [&](ListField list) {
                           if (!setting.range.contains(static_cast<double>(list.size))) {
                               issues.push_back(wrongRowCount(setting, pointer(), list.size));
                           }
                           const Field before = checked ? setting.field(checked) : Field();
                           checkRows(setting, list, std::get_if<ListField>(&before), pointer(), issues);
                       },
                       [](auto /*anyValueWillDo*/) {},
                   },
                   field);
    }
    checkUnknownKeys(record, parent, issues);
}

} // namespace

void checkRecord(RecordView record, Issues& issues, std::optional<RecordView> checked) {
    checkMembers(*record, "", issues, checked ? (*checked)->object : nullptr);
}

Issue wrongRowCount(const Setting& list, const std::string& pointer, std::size_t count) {
    return errorAt(
        pointer, uiText("Settings", "the list of %4 holds %1; it must hold from %2 to %3"),
        {std::to_string(count), shortestText(list.range.min), shortestText(list.range.max), std::string(list.key)});
}

std::string optionKeys(const Setting& choice) {
    std::string keys;
    for (const Option& option : choice.options) {
        keys.append(keys.empty() ? "" : ", ").append(option.key);
    }
    return keys;
}

} // namespace twoshot
