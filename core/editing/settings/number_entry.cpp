#include "core/editing/settings/number_entry.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>

namespace twoshot {
namespace {

struct Suffix {
    Unit unit;
    std::string_view symbol;
    double factor;
};

// A symbol comes before any that it starts with.
constexpr std::array suffixes{
    Suffix{Unit::Centimetres, "cm", 1},
    Suffix{Unit::Centimetres, "mm", 0.1},
    Suffix{Unit::Centimetres, "m", 100},
    Suffix{Unit::Seconds, "ms", 0.001},
    Suffix{Unit::Seconds, "s", 1},
    Suffix{Unit::Degrees, "°", 1},
    Suffix{Unit::Degrees, "deg", 1},
    Suffix{Unit::DegreesPerSecond, "°/s", 1},
    Suffix{Unit::DegreesPerSecond, "deg/s", 1},
    Suffix{Unit::CentimetresPerSecond, "cm/s", 1},
    Suffix{Unit::CentimetresPerSecond, "m/s", 100},
    Suffix{Unit::PerSecond, "/s", 1},
    Suffix{Unit::ScreenFraction, "%", 0.01},
    Suffix{Unit::Times, "×", 1},
    Suffix{Unit::Times, "x", 1},
    Suffix{Unit::Times, "%", 0.01},
};

/// Recursive descent. Anything it cannot read becomes NaN, which spreads to the result.
class SumReader {
public:
    SumReader(std::string_view text, Unit unit, double framesPerSecond)
        : m_rest(text), m_unit(unit), m_framesPerSecond(framesPerSecond) {}

    double whole() {
        const double value = sum();
        skipSpaces();
        return m_rest.empty() ? value : unreadable;
    }

private:
    static constexpr double unreadable = std::numeric_limits<double>::quiet_NaN();

    void skipSpaces() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size())); }

    bool take(std::string_view token) {
        skipSpaces();
        const bool found = equalIgnoringCase(m_rest.substr(0, token.size()), token);
        m_rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    double sum() {
        double value = product();
        while (true) {
            if (take("+")) {
                value += product();
            } else if (take("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        double value = factor();
        while (true) {
            if (take("*")) {
                value *= factor();
            } else if (take("/")) {
                value /= factor();
            } else {
                return value;
            }
        }
    }

    double factor() {
        if (take("-") || take("−")) {
            return -factor();
        }
        take(m_unit == Unit::FStop ? "f/" : "+");
        double value = 0;
        if (take("(")) {
            value = sum();
            value = take(")") ? value : unreadable;
        } else {
            value = number();
        }
        if (m_unit == Unit::LensAngle && take("mm")) {
            return roundTo(fieldOfViewOf(value), 3);
        }
        if (m_unit == Unit::Seconds && (take("frames") || take("frame") || take("f"))) {
            return value / m_framesPerSecond;
        }
        const Unit unit = m_unit == Unit::LensAngle ? Unit::Degrees : m_unit;
        const auto suffix =
            std::ranges::find_if(suffixes, [&](const Suffix& s) { return s.unit == unit && take(s.symbol); });
        return suffix == suffixes.end() ? value : value * suffix->factor;
    }

    double number() {
        std::string digits(m_rest.substr(0, m_rest.find_first_not_of("0123456789.,")));
        m_rest.remove_prefix(digits.size());
        const std::size_t comma = digits.find(',');
        const bool couldBeThousands = comma >= 1 && comma <= 3 && digits.size() == comma + 4 && digits.front() != '0';
        if (couldBeThousands && m_unit == Unit::Centimetres) {
            return unreadable;
        }
        std::ranges::replace(digits, ',', '.');
        return parseNumber(digits).value_or(unreadable);
    }

    std::string_view m_rest;
    Unit m_unit;
    double m_framesPerSecond;
};

} // namespace

std::optional<double> readTypedNumber(std::string_view text, Unit unit, double framesPerSecond) {
    // It also bounds the depth of the recursion.
    constexpr std::size_t longestSum = 200;
    if (text.size() > longestSum) {
        return std::nullopt;
    }
    const double value = roundTo(SumReader(text, unit, framesPerSecond).whole(), 9);
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double dragStepOf(Unit unit) {
    switch (unit) {
    case Unit::ScreenFraction:
        return 0.001;
    case Unit::None:
    case Unit::Seconds:
    case Unit::Times:
        return 0.01;
    case Unit::Degrees:
    case Unit::LensAngle:
    case Unit::PerSecond:
    case Unit::FStop:
    case Unit::Count:
        return 0.1;
    case Unit::Centimetres:
    case Unit::CentimetresPerSecond:
    case Unit::DegreesPerSecond:
        break;
    }
    return 1;
}

int shownDecimalsOf(Unit unit, const Range& range) {
    if (unit == Unit::Count) {
        return 0;
    }
    const bool isCoarse =
        unit == Unit::Centimetres || unit == Unit::CentimetresPerSecond || unit == Unit::DegreesPerSecond;
    return isCoarse && roundTo(range.min, 1) == range.min ? 1 : 3;
}

} // namespace twoshot
