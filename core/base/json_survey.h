#pragma once

#include "core/base/json_reader.h"

namespace twoshot {

/// One quick pass before the parser's. It turns comments and trailing commas into spaces, so that strict JSON is left
/// with every place unmoved, and refuses what is too deep or too much before any memory is spent on it.
/// It gives all but the value.
ParsedJson surveyJson(std::string& text, ListCheck check);

/// An error whose first two slots are the line and column of `offset`.
Issue syntaxError(std::string_view text, std::size_t offset, Text message, std::string detail = {});

} // namespace twoshot
