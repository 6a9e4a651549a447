#pragma once

#include "core/base/issue.h"
#include "core/base/json.h"

#include <optional>

namespace twoshot {

constexpr std::size_t largestFileBytes = std::size_t{128} << 20U;
constexpr std::size_t maxJsonValues = 20'000'000;

struct ParsedJson {
    Json value;
    std::optional<Issue> error = {};
    bool hadComments = false;
};

/// The most entries that the top-level list with this key may hold, if it has a limit of its own.
using ListLimit = std::optional<std::size_t> (*)(std::string_view key);

/// Reads UTF-8 JSON, which may have a byte-order mark, comments and trailing commas. Input past a limit is refused as
/// soon as the limit is reached.
ParsedJson parseJson(std::string_view bytes, ListLimit limitOf = nullptr);

/// The refusal of a file over `largestFileBytes`, for those who learn its size without reading it.
Issue fileTooLarge();

} // namespace twoshot
