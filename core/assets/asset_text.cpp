#include "core/assets/asset_text.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/settings/reading.h"
#include "core/settings/writing.h"

namespace twoshot {
namespace {

constexpr std::string_view projectFormat = "twoshot.project";

bool isNewer(const Json* version) {
    return version && version->number() && *version->number() > formatVersion;
}

std::optional<Issue> checkVersion(const Json* version) {
    const std::string known = std::to_string(formatVersion);
    if (!version) {
        return errorAt("/version", uiText("File", "the version is missing; it must be %1"), {known});
    }
    if (isNewer(version)) {
        return errorAt("/version", uiText("File", "version %1 is from a newer Twoshot; this one reads version %2"),
                       {toLine(*version), known});
    }
    if (*version != Json(double{formatVersion})) {
        return errorAt("/version", uiText("File", "%1 is not a version; it must be %2"),
                       {excerpt(toLine(*version)), known});
    }
    return std::nullopt;
}

/// Checks `format` and `version`, and takes them out of the file. Gives the place of its format among `formats`.
std::optional<std::size_t> takeHeader(ParsedJson& file, std::span<const std::string_view> formats, Issues& issues) {
    if (file.error || !file.value.object()) {
        issues.push_back(
            file.error.value_or(errorAt("", uiText("File", "the file must hold one group of settings in { }"))));
        return std::nullopt;
    }
    const Json* format = file.value.member("format");
    const auto found = std::ranges::find_if(formats, [&](std::string_view known) {
        return format && format->text() && equalIgnoringCase(known, *format->text());
    });
    if (found == formats.end()) {
        std::string allowed;
        for (const std::string_view known : formats) {
            allowed.append(allowed.empty() ? "" : ", ").append(known);
        }
        issues.push_back(
            format ? errorAt("/format", uiText("Settings", "%1 is not one of: %2"), {excerpt(toLine(*format)), allowed})
                   : errorAt("/format", uiText("File", "the format is missing; it must be one of: %1"), {allowed}));
        return std::nullopt;
    }
    if (std::optional<Issue> error = checkVersion(file.value.member("version"))) {
        issues.push_back(std::move(*error));
        return std::nullopt;
    }
    std::erase_if(*file.value.object(),
                  [](const Json::Member& member) { return member.key == "format" || member.key == "version"; });
    return found - formats.begin();
}

} // namespace

ParsedAsset parseAsset(std::string_view bytes) {
    constexpr std::array kinds{AssetKind::LockOn, AssetKind::Shot, AssetKind::Rig, AssetKind::Fight};
    std::array<std::string_view, kinds.size()> formats;
    std::ranges::transform(kinds, formats.begin(), [](AssetKind kind) { return namesOf(kind).format; });

    ParsedJson file = parseJson(bytes);
    ParsedAsset parsed{.hadComments = file.hadComments, .isFromANewerVersion = isNewer(file.value.member("version"))};
    const std::optional<std::size_t> format = takeHeader(file, formats, parsed.issues);
    if (!format) {
        return parsed;
    }
    const bool hasNoKeys =
        kinds[*format] == AssetKind::Shot && file.value.member(autoViewKey) && !file.value.member("keys");
    Asset asset = defaultAsset(hasNoKeys ? AssetKind::AutoView : kinds[*format]);
    readRecord(file.value, settingsOf(asset), parsed.issues);
    // A value that could not be read stands at its default, and rules judged on that would mislead.
    if (parsed.issues.empty()) {
        parsed.issues = checkAsset(asset);
    }
    if (!firstError(parsed.issues)) {
        parsed.asset = std::move(asset);
    }
    return parsed;
}

std::string assetText(const Asset& asset) {
    Json::Object members = writeRecord(settingsOf(asset));
    members.insert(members.begin(),
                   {{"format", std::string(namesOf(kindOf(asset)).format)}, {"version", double{formatVersion}}});
    return toFileText(std::move(members));
}

std::string emptyProjectText() {
    return toFileText(Json::Object{{"format", std::string(projectFormat)}, {"version", double{formatVersion}}});
}

Issues checkProjectText(std::string_view bytes) {
    constexpr std::array formats{projectFormat};
    Issues issues;
    ParsedJson file = parseJson(bytes);
    if (takeHeader(file, formats, issues)) {
        for (const Json::Member& member : *file.value.object()) {
            issues.push_back(
                warningAt(childPointer("", excerpt(member.key)), uiText("File", "unknown key, kept but not used")));
        }
    }
    return issues;
}

} // namespace twoshot
