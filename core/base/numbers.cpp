#include "core/base/numbers.h"

#include <array>
#include <charconv>
#include <cmath>

namespace twoshot {
namespace {

template <class... Format>
std::string printed(double value, Format... format) {
    std::array<char, 400> digits; // The largest double has 309 before its point.
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, format...).ptr};
}

} // namespace

std::string shortestText(double value) {
    if (value == 0) {
        return "0";
    }
    const bool readsWellInFull = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    return readsWellInFull ? printed(value, std::chars_format::fixed) : printed(value);
}

std::string fixedText(double value, int decimals) {
    std::string text = printed(value, std::chars_format::fixed, decimals);
    if (text.front() == '-' && text.find_first_not_of("-0.") == std::string::npos) {
        text.erase(0, 1);
    }
    return text;
}

std::string roundedText(double value, int decimals) {
    return shortestText(roundTo(value, decimals));
}

std::optional<double> parseNumber(std::string_view text) {
    constexpr std::string_view spaces = " \t\r";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return std::nullopt;
    }
    text = text.substr(first, text.find_last_not_of(spaces) + 1 - first);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = error == std::errc{} && end == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double roundTo(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale;
}

} // namespace twoshot
