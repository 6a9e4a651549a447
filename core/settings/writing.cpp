#include "core/settings/writing.h"

#include "core/base/overloaded.h"

namespace twoshot {
namespace {

bool isWorthWriting(const Record& owner, const Setting& setting, const Json& value) {
    if (value.isNull() || (setting.refersTo != Reference::None && value == Json(""))) {
        return false;
    }
    return setting.appliesTo(owner) || value != defaultOf(*owner.table, setting);
}

Json::Object writeMembers(const Record& record, const UnknownKeys* unknownKeys, const std::string& group) {
    Json::Object members;
    for (const Setting& setting : record.table->settings) {
        const Field field = setting.field(record.object);
        const Record* inner = std::get_if<Record>(&field);
        Json value =
            inner ? writeMembers(*inner, unknownKeys, childPointer(group, setting.key)) : writeField(setting, field);
        if (isWorthWriting(record, setting, value)) {
            members.push_back({std::string(setting.key), std::move(value)});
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

Json defaultOf(const Table& table, const Setting& setting) {
    return writeField(setting, setting.field(table.makeDefault().get()));
}

} // namespace twoshot
