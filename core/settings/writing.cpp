#include "core/settings/writing.h"

#include "core/base/overloaded.h"

#include <algorithm>

namespace twoshot {
namespace {

bool holdsUnknownKeys(const UnknownKeys* unknownKeys, const std::string& group) {
    return unknownKeys && std::ranges::any_of(*unknownKeys, [&](const UnknownKey& unknown) {
               return (unknown.group + '/').starts_with(group + '/');
           });
}

bool isWorthWriting(const Record& owner, const Setting& setting, const Field& field) {
    if (isAbsent(setting, field)) {
        return false;
    }
    if (setting.placement == Placement::Hidden) {
        return writeField(setting, field) != defaultOf(*owner.table, setting);
    }
    if (const auto* number = std::get_if<OverrideField>(&field)) {
        return (*number)->has_value();
    }
    if (setting.refersTo != Reference::None && std::get<std::string*>(field)->empty()) {
        return writeField(setting, field) != defaultOf(*owner.table, setting);
    }
    return setting.appliesTo(owner) || writeField(setting, field) != defaultOf(*owner.table, setting);
}

/// Rows that hold more than their two names stay a list, so that nothing is lost.
Json asPairs(Json rows) {
    Json::Object pairs;
    for (const Json& row : *rows.array()) {
        if (row.object()->size() != 2) {
            return rows;
        }
        pairs.push_back({*row.object()->front().value.text(), row.object()->back().value});
    }
    return pairs;
}

Json asBareValues(Json rows) {
    for (Json& row : *rows.array()) {
        if (row.object()->size() == 1) {
            row = Json(row.object()->front().value);
        }
    }
    return rows;
}

Json::Object writeMembers(const Record& record, const UnknownKeys* unknownKeys, const std::string& group) {
    Json::Object members;
    for (const Setting& setting : record.table->settings) {
        const Field field = setting.field(record.object);
        const Record* inner = std::get_if<Record>(&field);
        const std::string innerGroup = inner ? childPointer(group, setting.key) : "";
        if (isWorthWriting(record, setting, field) || (inner && holdsUnknownKeys(unknownKeys, innerGroup))) {
            members.push_back({std::string(setting.key), inner ? Json(writeMembers(*inner, unknownKeys, innerGroup))
                                                               : writeField(setting, field)});
            if (Json& value = members.back().value; setting.isKeyed || setting.isBare) {
                value = asInFile(setting, std::move(value));
            } else if (inner && !setting.givenMeansOn && value.object()->empty()) {
                members.pop_back();
            }
        }
    }
    for (const UnknownKey& unknown : unknownKeys ? std::span(*unknownKeys) : std::span<const UnknownKey>()) {
        if (unknown.group == group) {
            members.push_back(unknown.member);
        }
    }
    return members;
}

Json writeRows(const ListField& list) {
    Json::Array rows;
    for (std::size_t i = 0; i < list.size; ++i) {
        rows.emplace_back(writeRecord(list.row(i)));
    }
    return rows;
}

} // namespace

Json::Object writeRecord(RecordView record) {
    return writeMembers(*record, record->unknownKeys, "");
}

Json writeField(const Setting& setting, const Field& field) {
    return std::visit(
        Overloaded{
            [](OverrideField number) { return *number ? Json(**number) : Json(); },
            [](VectorField components) { return Json(Json::Array(components.begin(), components.end())); },
            [&](ChoiceField choice) { return Json(std::string(setting.options[*choice.index].key)); },
            [](Record group) { return Json(writeRecord(group)); },
            [](ListField list) { return writeRows(list); },
            [](const auto* plain) { return Json(*plain); },
        },
        field);
}

Json asInFile(const Setting& setting, Json value) {
    if (setting.isKeyed) {
        return asPairs(std::move(value));
    }
    return setting.isBare ? asBareValues(std::move(value)) : value;
}

Json defaultOf(const Table& table, const Setting& setting) {
    return writeField(setting, setting.field(table.makeDefault().get()));
}

} // namespace twoshot
