#include "core/assets/file_header.h"

#include "core/base/json_writer.h"

#include <algorithm>

namespace twoshot {
namespace {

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

} // namespace

bool isFromNewerVersion(const Json& file) {
    return isNewer(file.member("version"));
}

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

Json withHeader(std::string_view format, Json::Object members) {
    members.insert(members.begin(), {{"format", std::string(format)}, {"version", double{formatVersion}}});
    return members;
}

} // namespace twoshot
