#include "core/assets/asset_text.h"

#include "core/base/json_writer.h"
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
        parsed.issues = checkAsset(asset);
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
    return withHeader(namesOf(kindOf(asset)).format, writeRecord(settingsOf(asset)));
}

std::string assetText(const Asset& asset) {
    return toFileText(assetJson(asset));
}

} // namespace twoshot
