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

double roundTo(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale;
}

} // namespace twoshot
