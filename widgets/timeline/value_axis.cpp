#include "widgets/timeline/value_axis.h"

#include "core/evaluator/shot/blocks.h"
#include "core/evaluator/shot/sampling.h"

namespace twoshot {
namespace {

constexpr Range nothing{HUGE_VAL, -HUGE_VAL};

void include(Range& range, double value) {
    range = {std::min(range.min, value), std::max(range.max, value)};
}

/// A flat curve lies in the middle of a span that suits its unit.
Range withSomeHeight(const Range& range, Unit unit) {
    const double defaults = unit == Unit::Centimetres ? 100 : (unit == Unit::FStop ? 4 : 20);
    const double span = unit == Unit::ScreenFraction ? 0.5 : defaults;
    const double middle = range.min <= range.max ? (range.min + range.max) / 2 : 0;
    return range.max - range.min >= span / 10 ? range : Range{middle - span / 2, middle + span / 2};
}

Range extentOf(const Shot& shot, Channel channel) {
    Range range = nothing;
    for (std::size_t key = 0; key < shot.keys.size(); ++key) {
        if (const double* value = valueOf(shot.keys[key], channel)) {
            include(range, *value);
        }
        // Only a tangent of a key's own takes a curve past its keys.
        const std::size_t next = std::min(key + 1, shot.keys.size() - 1);
        for (int part = 1; (shot.keys[key].useTangents || shot.keys[next].useTangents) && part < 6; ++part) {
            if (const std::optional<double> value =
                    channelAt(shot, channel, lerp(shot.keys[key].time, shot.keys[next].time, part / 6.0))) {
                include(range, *value);
            }
        }
    }
    return range;
}

} // namespace

void ValueAxis::fit(const Shot& shot, const std::vector<Channel>& shown, bool isNormalised) {
    m_isNormalised = isNormalised;
    m_shown = {0, 1};
    m_spans.fill({0, 1});
    Range all = nothing;
    for (const Channel channel : shown) {
        const Range span = m_spans[static_cast<std::size_t>(channel)] =
            withSomeHeight(extentOf(shot, channel), settingOf(channel).unit);
        include(all, span.min);
        include(all, span.max);
    }
    if (!isNormalised && !shown.empty()) {
        m_spans.fill(all);
    }
}

double ValueAxis::yOf(Channel channel, double value) const {
    const Range& span = m_spans[static_cast<std::size_t>(channel)];
    return yOfFraction((value - span.min) / (span.max - span.min));
}

double ValueAxis::valueAt(Channel channel, double y) const {
    const Range& span = m_spans[static_cast<std::size_t>(channel)];
    return lerp(span.min, span.max, fractionAt(y));
}

void ValueAxis::zoom(double factor, double y) {
    const double pivot = fractionAt(y);
    const double allowed = std::clamp((m_shown.max - m_shown.min) * factor, 1e-5, 1e4) / (m_shown.max - m_shown.min);
    m_shown = {lerp(pivot, m_shown.min, allowed), lerp(pivot, m_shown.max, allowed)};
}

void ValueAxis::pan(double pixels) {
    const double shift = fractionAt(0) - fractionAt(pixels);
    m_shown = {m_shown.min + shift, m_shown.max + shift};
}

std::vector<std::pair<double, double>> ValueAxis::gridLines() const {
    constexpr double minRoom = 26;
    const Range span = m_isNormalised ? Range{0, 1} : m_spans.front();
    const auto valueOfY = [&](double y) { return lerp(span.min, span.max, fractionAt(y)); };
    const double least = valueOfY(0) - valueOfY(minRoom);
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double step = decade * (least <= 2 * decade ? 2 : (least <= 5 * decade ? 5 : 10));
    std::vector<std::pair<double, double>> lines;
    for (auto i = std::llround(valueOfY(m_room.bottom()) / step) - 1;
         static_cast<double>(i - 1) * step < valueOfY(m_room.top()); ++i) {
        const double value = static_cast<double>(i) * step;
        lines.emplace_back(value, yOfFraction((value - span.min) / (span.max - span.min)));
    }
    return lines;
}

double ValueAxis::fractionAt(double y) const {
    return lerp(m_shown.min, m_shown.max, (m_room.bottom() - y) / std::max(m_room.height(), 1.0));
}

double ValueAxis::yOfFraction(double fraction) const {
    // Far outside the view, so that nothing is drawn at a huge size.
    constexpr double farOff = 1e5;
    return std::clamp(m_room.bottom() - m_room.height() * (fraction - m_shown.min) / (m_shown.max - m_shown.min),
                      -farOff, farOff);
}

} // namespace twoshot
