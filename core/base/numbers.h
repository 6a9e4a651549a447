#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers as text, the same in every locale.
namespace twoshot {

/// The fewest digits that read back as the same number.
std::string shortestText(double value);

/// Exactly `decimals` places, and never a negative zero.
std::string fixedText(double value, int decimals);

/// At most `decimals` places.
std::string roundedText(double value, int decimals = 2);

/// The finite number that all of `text` spells, spaces round it aside.
std::optional<double> parseNumber(std::string_view text);

/// The double nearest to `value` written with `decimals` places, so that it saves as a short number.
double roundTo(double value, int decimals);

inline std::string wholeText(double number) {
    return roundedText(number, 0);
}

} // namespace twoshot
