#include "core/settings/access.h"

#include "core/settings/reading.h"
#include "core/settings/writing.h"

#include <algorithm>
#include <charconv>

namespace twoshot {
namespace {

std::optional<std::size_t> indexBelow(std::string_view step, std::size_t size) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), index);
    return error == std::errc{} && end == step.data() + step.size() && index < size ? std::optional(index)
                                                                                    : std::nullopt;
}

std::optional<Located> descend(const Located& from, std::string_view step, bool toWrite) {
    if (const auto* record = std::get_if<Record>(&from.field)) {
        if (const Setting* setting = record->table->find(step)) {
            return Located{setting, *record, setting->field(record->object)};
        }
    } else if (const auto* list = std::get_if<ListField>(&from.field)) {
        if (const auto index = indexBelow(step, list->size)) {
            if (toWrite && list->unshare) {
                list->unshare(list->rows, *index);
            }
            return Located{from.setting, from.owner, list->row(*index)};
        }
    } else if (const auto* components = std::get_if<VectorField>(&from.field)) {
        if (const auto index = indexBelow(step, components->size())) {
            return Located{from.setting, from.owner, &(*components)[*index]};
        }
    }
    return std::nullopt;
}

void visitMembers(Record record, const std::string& parent,
                  const std::function<void(const std::string&, const Located&)>& visit) {
    for (const Setting& setting : record.table->settings) {
        const Located located{&setting, record, setting.field(record.object)};
        const std::string pointer = childPointer(parent, setting.key);
        visit(pointer, located);
        if (const auto* group = std::get_if<Record>(&located.field)) {
            visitMembers(*group, pointer, visit);
        } else if (const auto* list = std::get_if<ListField>(&located.field)) {
            for (std::size_t i = 0; i < list->size; ++i) {
                visitMembers(list->row(i), childPointer(pointer, i), visit);
            }
        }
    }
}

std::optional<Located> walk(Record root, std::string_view pointer, bool toWrite) {
    if (!pointer.starts_with('/')) {
        return std::nullopt;
    }
    std::optional<Located> place = Located{nullptr, root, root};
    while (place && !pointer.empty()) {
        const std::size_t end = std::min(pointer.find('/', 1), pointer.size());
        place = descend(*place, pointer.substr(1, end - 1), toWrite);
        pointer.remove_prefix(end);
    }
    return place;
}

} // namespace

std::optional<Located> locate(Record root, std::string_view pointer) {
    return walk(root, pointer, false);
}

std::optional<Json> valueAt(RecordView root, std::string_view pointer) {
    const std::optional<Located> place = locate(*root, pointer);
    return place ? std::optional(writeField(*place->setting, place->field)) : std::nullopt;
}

std::size_t rowCountAt(RecordView root, std::string_view list) {
    const std::optional<Located> place = locate(*root, list);
    const ListField* rows = place ? std::get_if<ListField>(&place->field) : nullptr;
    return rows ? rows->size : 0;
}

bool appliesAt(RecordView root, std::string_view pointer) {
    for (; !pointer.empty(); pointer = pointer.substr(0, pointer.rfind('/'))) {
        const std::optional<Located> place = locate(*root, pointer);
        if (!place || !place->setting->appliesTo(place->owner) ||
            (place->setting->appliesIn && !place->setting->appliesIn(root->object))) {
            return false;
        }
    }
    return true;
}

Issues writeValueAt(Record root, std::string_view pointer, const Json& value) {
    const std::optional<Located> place = walk(root, pointer, true);
    if (!place) {
        return {errorAt(std::string(pointer), uiText("Settings", "there is no such setting"))};
    }
    Issues issues;
    const Setting& setting = *place->setting;
    const bool isClamped = setting.clamps && value.number();
    readField(isClamped ? Json(std::clamp(*value.number(), setting.range.min, setting.range.max)) : value, setting,
              place->field, std::string(pointer), issues);
    return issues;
}

void forEachSetting(Record root, const std::function<void(const std::string&, const Located&)>& visit) {
    visitMembers(root, "", visit);
}

} // namespace twoshot
