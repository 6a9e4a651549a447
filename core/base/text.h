#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace twoshot {

/// English words for a person to read, with the context that a translator finds them under.
struct Text {
    const char* context = "";
    const char* source = "";
};

/// Marks text for translation. Both arguments must be literals, or lupdate passes over it in silence.
constexpr Text uiText(const char* context, const char* source) {
    return {context, source};
}

/// A whole sentence with slots %1 to %9, and what fills them.
struct Phrase {
    Text text;
    std::vector<std::string> arguments = {};
};

/// Fills the slots in one pass, so a `%1` that a user typed stays as it is.
std::string fillSlots(std::string_view pattern, std::span<const std::string> arguments);

std::string inEnglish(const Phrase& phrase);

bool equalIgnoringCase(std::string_view first, std::string_view second);

/// The words of a name such as `1H_meleeAttack.L`, in lower case. Runs of digits are words too.
std::vector<std::string> wordsOfName(std::string_view name);

/// Whether `name` fits a pattern in which `*` stands for any letters.
bool matchesPattern(std::string_view name, std::string_view pattern);

/// How many letters must be added, dropped or changed to turn one word into the other, case aside.
std::size_t editDistance(std::string_view first, std::string_view second);

/// The name that is most like `wanted`, and the first of those that tie. Empty if there are none.
std::string nearestName(std::string_view wanted, std::span<const std::string> names);

/// As much of the start of `text` as fits in `count` bytes without splitting a UTF-8 character.
std::string_view leadingBytes(std::string_view text, std::size_t count);

/// Text from a file, made fit to quote in a one-line message.
std::string excerpt(std::string_view text);

} // namespace twoshot
