#pragma once

#include "core/base/issue.h"
#include "core/base/json.h"

#include <optional>

namespace twoshot {

constexpr std::size_t largestFileBytes = std::size_t{128} << 20U;
constexpr std::size_t mostJsonValues = 20'000'000;

struct ParsedJson {
    Json value;
    std::optional<Issue> error = {};
    bool hadComments = false;
};

/// Given the key and the length of a list at the top of a large file, it may refuse the file before any of it is built.
using ListCheck = std::optional<Issue> (*)(std::string_view key, std::size_t length);

/// Reads JSON as people save it: UTF-8 or UTF-16, with comments and trailing commas.
ParsedJson parseJson(std::string_view bytes, ListCheck check = nullptr);

/// The refusal of a file over `largestFileBytes`, for those who learn its size without reading it.
Issue fileTooLarge();

} // namespace twoshot
