#include "core/base/text.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

namespace twoshot {
namespace {

// Not std::tolower, which follows the locale.
char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::string fillSlots(std::string_view pattern, std::span<const std::string> arguments) {
    std::string filled;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool couldBeSlot = pattern[i] == '%' && i + 1 < pattern.size();
        const std::size_t slot = couldBeSlot ? static_cast<std::size_t>(pattern[i + 1] - '1') : arguments.size();
        if (slot < arguments.size()) {
            filled += arguments[slot];
            ++i;
        } else {
            filled += pattern[i];
        }
    }
    return filled;
}

std::string inEnglish(const Phrase& phrase) {
    return fillSlots(phrase.text.source, phrase.arguments);
}

bool equalIgnoringCase(std::string_view first, std::string_view second) {
    return std::ranges::equal(first, second, {}, lowered, lowered);
}

std::vector<std::string> wordsOfName(std::string_view name) {
    enum class Kind : std::uint8_t { Other, Digit, Upper, Lower };
    const auto kindAt = [name](std::size_t i) {
        const auto isWithin = [&](char first, char last) {
            return i < name.size() && name[i] >= first && name[i] <= last;
        };
        if (isWithin('0', '9')) {
            return Kind::Digit;
        }
        return isWithin('A', 'Z') ? Kind::Upper : (isWithin('a', 'z') ? Kind::Lower : Kind::Other);
    };
    std::vector<std::string> words;
    Kind last = Kind::Other;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const Kind kind = kindAt(i);
        const bool continues =
            last == Kind::Upper ? kind == Kind::Lower || (kind == last && kindAt(i + 1) != Kind::Lower) : kind == last;
        last = kind;
        if (kind != Kind::Other) {
            (continues ? words.back() : words.emplace_back()) +=
                static_cast<char>(kind == Kind::Upper ? name[i] - 'A' + 'a' : name[i]);
        }
    }
    return words;
}

bool matchesPattern(std::string_view name, std::string_view pattern) {
    std::size_t star = pattern.find('*');
    if (star == std::string_view::npos || !name.starts_with(pattern.substr(0, star))) {
        return name == pattern;
    }
    for (; star != std::string_view::npos; star = pattern.find('*')) {
        const std::size_t found = name.find(pattern.substr(0, star));
        if (found == std::string_view::npos) {
            return false;
        }
        name.remove_prefix(found + star);
        pattern.remove_prefix(star + 1);
    }
    return name.ends_with(pattern);
}

std::size_t editDistance(std::string_view first, std::string_view second) {
    std::vector<std::size_t> costs(second.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : first) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t i = 1; i < costs.size(); ++i) {
            const std::size_t changed = diagonal + (lowered(letter) == lowered(second[i - 1]) ? 0 : 1);
            diagonal = std::exchange(costs[i], std::min({changed, costs[i] + 1, costs[i - 1] + 1}));
        }
    }
    return costs.back();
}

std::string nearestName(std::string_view wanted, std::span<const std::string> names) {
    const auto nearest =
        std::ranges::min_element(names, {}, [&](const std::string& name) { return editDistance(wanted, name); });
    return nearest == names.end() ? std::string() : *nearest;
}

std::string_view leadingBytes(std::string_view text, std::size_t count) {
    while (count > 0 && count < text.size() && (text[count] & 0xC0) == 0x80) {
        --count;
    }
    return text.substr(0, count);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown(leadingBytes(text, longest));
    std::ranges::replace_if(
        shown, [](unsigned char letter) { return letter < ' '; }, ' ');
    return shown.size() < text.size() ? shown + "…" : shown;
}

} // namespace twoshot
