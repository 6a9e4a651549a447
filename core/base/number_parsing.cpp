// Apart from the rest, since a game does not need it, or the streams that it would bring in.
#include "core/base/numbers.h"

#include <cmath>
#include <sstream>

namespace twoshot {

std::optional<double> parseNumber(std::string_view text) {
    // Apple's library has no std::from_chars for a double, and its streams would take hexadecimal.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    char more = 0;
    const bool isWhole = text.find_first_of("xX") == std::string_view::npos && stream >> value && !(stream >> more);
    return isWhole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace twoshot
