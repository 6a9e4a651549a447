#include "core/assets/asset_text.h"

#include "core/assets/inheritance.h"
#include "core/base/json_writer.h"
#include "core/settings/access.h"
#include "core/settings/checking.h"
#include "core/settings/reading.h"
#include "core/settings/writing.h"

namespace twoshot {
namespace {

std::optional<std::size_t> maxRowsOf(std::string_view key) {
    for (const AssetKind kind : {AssetKind::Shot, AssetKind::Fight}) {
        if (const Setting* list = tableOf(kind).find(key); list && list->unit == Unit::None && list->range.max > 0) {
            return static_cast<std::size_t>(list->range.max);
        }
    }
    return std::nullopt;
}

/// The first key of a pointer, and the rest of it.
std::pair<std::string_view, std::string_view> splitPointer(std::string_view pointer) {
    const std::size_t end = std::min(pointer.find('/', 1), pointer.size());
    return {pointer.substr(1, end - 1), pointer.substr(end)};
}

bool holds(const Json& json, std::string_view pointer) {
    if (pointer.empty()) {
        return true;
    }
    const auto [key, rest] = splitPointer(pointer);
    return json.member(key) && holds(*json.member(key), rest);
}

/// Makes any groups on the way.
Json::Object& groupAt(Json::Object& members, std::string_view pointer) {
    if (pointer.empty()) {
        return members;
    }
    const auto [key, rest] = splitPointer(pointer);
    const auto found = std::ranges::find(members, key, &Json::Member::key);
    Json::Member& group =
        found == members.end() ? members.emplace_back(Json::Member{std::string(key), Json::Object()}) : *found;
    return groupAt(*group.value.object(), rest);
}

/// The rules between its settings can be checked only once its parent is at hand.
Issues readChild(const Json& file, Asset& child) {
    Issues issues;
    checkRecord(settingsOf(child), issues);
    for (const std::string& pointer : inheritablePointersOf(child)) {
        if (holds(file, pointer)) {
            lineageOf(child)->own[pointer] = valueAt(settingsOf(child), pointer).value_or(Json());
        }
    }
    child = inheriting(child, nullptr).asset;
    return issues;
}

Json::Object writeChild(const Asset& child) {
    const Record record = *settingsOf(child);
    const auto& own = lineageOf(child)->own;
    Json::Object members;
    for (const Setting& setting : record.table->settings) {
        const Field field = setting.field(record.object);
        if (!std::holds_alternative<Record>(field) && inheritableAround(child, childPointer("", setting.key)).empty()) {
            members.push_back({std::string(setting.key), writeField(setting, field)});
        }
    }
    for (const std::string& pointer : inheritablePointersOf(child)) {
        if (const std::optional<Located> place = own.contains(pointer) ? locate(record, pointer) : std::nullopt) {
            groupAt(members, std::string_view(pointer).substr(0, pointer.rfind('/')))
                .push_back({std::string(place->setting->key), asInFile(*place->setting, own.at(pointer))});
        }
    }
    for (const UnknownKey& unknown : *record.unknownKeys) {
        groupAt(members, unknown.group).push_back(unknown.member);
    }
    return members;
}

} // namespace

ParsedAsset readAsset(ParsedJson file) {
    constexpr std::array kinds{AssetKind::LockOn, AssetKind::Shot, AssetKind::Rig, AssetKind::Fight,
                               AssetKind::Character};
    std::array<std::string_view, kinds.size()> formats;
    std::ranges::transform(kinds, formats.begin(), [](AssetKind kind) { return namesOf(kind).format; });

    ParsedAsset parsed{.hadComments = file.hadComments, .isFromNewerVersion = isFromNewerVersion(file.value)};
    const std::optional<std::size_t> format = takeHeader(file, formats, parsed.issues);
    if (!format) {
        return parsed;
    }
    const bool hasNoKeys =
        kinds[*format] == AssetKind::Shot && file.value.member(autoViewKey) && !file.value.member("keys");
    Asset asset = defaultAsset(hasNoKeys ? AssetKind::AutoView : kinds[*format]);
    readRecord(file.value, settingsOf(asset), parsed.issues);
    // A value that could not be read has its default, so checking the rules would give misleading errors.
    if (parsed.issues.empty()) {
        parsed.issues = isChild(asset) ? readChild(file.value, asset) : checkAsset(asset);
    }
    if (!firstError(parsed.issues)) {
        parsed.asset = std::move(asset);
    }
    return parsed;
}

ParsedAsset parseAsset(std::string_view bytes) {
    return readAsset(parseJson(bytes, maxRowsOf));
}

Json assetJson(const Asset& asset) {
    return withHeader(namesOf(kindOf(asset)).format,
                      isChild(asset) ? writeChild(asset) : writeRecord(settingsOf(asset)));
}

std::string assetText(const Asset& asset) {
    return toFileText(assetJson(asset));
}

} // namespace twoshot
