#pragma once

#include "core/base/json_reader.h"

namespace twoshot {

// The `format` and `version` that every file starts with.

constexpr int formatVersion = 1;

bool isFromNewerVersion(const Json& file);

/// Checks the format and the version, and removes them from the JSON. Returns the format's index in `formats`.
std::optional<std::size_t> takeHeader(ParsedJson& file, std::span<const std::string_view> formats, Issues& issues);

Json withHeader(std::string_view format, Json::Object members);

} // namespace twoshot
