#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace twoshot {

/// The UTF-8 text of a file that starts with an ASCII character, saved as UTF-8 or UTF-16, with or without a
/// byte-order mark. Nothing when the UTF-16 is damaged; the JSON parser judges UTF-8.
std::optional<std::string> toUtf8(std::string_view bytes);

} // namespace twoshot
